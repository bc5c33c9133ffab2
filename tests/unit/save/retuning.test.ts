import { describe, expect, it, vi } from 'vitest';
import { HOUR, MINUTE } from '../../../shared/basics/time';
import { askTown } from '../../../shared/game/queries';
import { viewGame } from '../../../shared/game/view';
import { toSave } from '../../../shared/save/format';
import { readSave } from '../../../shared/save/read';
import { TABLES } from '../cafe/ordinary-room';
import { act, reloaded, wait } from '../game/games';
import { FIXTURES } from './fixtures';

/** Opens a save as a version with other numbers would have written it, and checks that it can be played on. */
function openedAfter(retune, onShiftAbandoned?) {
  const save = toSave(readSave(FIXTURES.at(-1).text));
  retune(save.career);
  const game = readSave(JSON.stringify(save), onShiftAbandoned);
  const later = reloaded(game);
  wait(later, HOUR);
  expect(reloaded(later)).toEqual(later);
  return game;
}

describe('a save written before the game was retuned', () => {
  it.each([
    ['a table stands where the player did', (shift) => Object.assign(shift.player, TABLES[0])],
    ['the day is shorter', (shift) => (shift.steps = 100_000)],
    ['a dish comes later', (shift) => (shift.player.tray = ['pie'])],
    ['a table has gone', (shift) => (shift.customers[0].table = TABLES.length)],
    ['its day is not open', (shift) => (shift.day = 900)],
  ])('loses its shift and nothing else, and says so, when %s', (_, retune) => {
    const onShiftAbandoned = vi.fn();
    const expected = toSave(openedAfter(() => {}, onShiftAbandoned));
    expect(expected.career.cafe.shift).not.toBeNull();
    expected.career.cafe.shift = null;
    expect(toSave(openedAfter(({ cafe }) => retune(cafe.shift), onShiftAbandoned))).toEqual(expected);
    expect(onShiftAbandoned).toHaveBeenCalledOnce();
  });

  it('keeps a day that took fewer points to open, and a score that can no longer be had', () => {
    const { career } = openedAfter(({ cafe }) => {
      cafe.bestScores = [50_000, 1];
      cafe.shift.day = 3;
    });
    expect(career.cafe).toMatchObject({ bestScores: [50_000, 1], shift: { day: 3 } });
  });

  it('pays a manager who was further into a longer shift', () => {
    const game = openedAfter(({ cafe }) => (cafe.manager.worked = 45 * MINUTE));
    const { rounds } = game.career.town;
    wait(game, 1);
    expect(game.career.town.rounds).toBe(rounds + 1);
    expect(game.career.cafe.manager.worked).toBe(15 * MINUTE + 1);
  });

  it('keeps every building, its own and a friend’s, on the map when levels take more prestige', () => {
    const game = openedAfter(({ town }) => {
      for (const each of [town, ...town.friends])
        Object.assign(each.buildings[0], { type: 'airport', x: 13 });
    });
    const { buildings, friends } = game.career.town;
    expect(viewGame(game, 'town').screen.view.mapSize).toBe(14);
    expect(askTown(game, { type: 'visit', id: friends[0].id }).mapSize).toBe(14);
    act(game, 'town', { type: 'move', id: buildings[0].id, x: 13, y: 13 });
    expect(() => act(game, 'town', { type: 'move', id: buildings[0].id, x: 14, y: 0 })).toRefuse('lotOffMap');
  });

  it('benches a worker whose slot has gone, and holds a skill at 10', () => {
    const game = openedAfter(({ town }) => {
      town.buildings = [{ id: 1, type: 'garage', x: 0, y: 0, workers: [1, town.workers[1].id] }];
      town.workers[1].experience.baker = 1e9;
    });
    expect(game.career.town.buildings[0].workers).toEqual([1]);
    expect(viewGame(game, 'town').screen.view.workers[1]).toMatchObject({
      post: null,
      skills: { baker: 10 },
    });
  });
});
