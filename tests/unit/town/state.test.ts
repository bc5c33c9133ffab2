import { describe, expect, it } from 'vitest';
import { parseOrRefuse } from '../../../shared/basics/parse';
import { msg } from '../../../shared/text/phrase';
import { newTown, townSchema } from '../../../shared/town/state';
import { say } from '../english';
import { refusalOf } from '../refusals';
import { testTown } from './test-town';

describe('a new town', () => {
  it('has one worker, and an id that comes from its seed', () => {
    expect(newTown(1).workers).toHaveLength(1);
    expect(newTown(1)).toEqual(newTown(1));
    expect(newTown(1).id).not.toBe(newTown(2).id);
  });
});

describe('a saved town', () => {
  it.each([
    ['two buildings stand on one lot', (town) => (town.buildings[1].x = 0)],
    ['two buildings have the same id', (town) => (town.buildings[1].id = 1)],
    ['two workers have the same id', (town) => (town.candidates[0].id = 1)],
    ['a worker is in two slots', (town) => (town.buildings[1].workers = [1])],
    ['never hired', (town) => (town.buildings[1].workers = [2])],
    ['more prestige has come in', (town) => (town.unseenGains.prestige = 1)],
    ['on the leaderboard twice', (town) => town.friends.push({ ...town, name: 'Twin', buildings: [] })],
    ['buildings[1].x', (town) => (town.buildings[1].x = 16)],
    ['workers[0].experience.baker', (town) => (town.workers[0].experience.baker = -1)],
  ])('is refused when impossible: %s', (reason, damage) => {
    const game = testTown();
    game.place('garage', 0, 0, 1);
    game.place('garage', 1, 0);
    damage(game.town);
    const open = () => parseOrRefuse(townSchema, game.town, 'impossibleTown', msg('{fault}'));
    expect(say(refusalOf(open).reason)).toContain(reason);
  });
});
