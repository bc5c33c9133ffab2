import { describe, expect, it } from 'vitest';
import { receiveGift } from '../../../shared/town/gifts';
import { kitchenBonus, mapSize, prestigeForLevel, townLevel } from '../../../shared/town/levels';
import { playRounds } from '../../../shared/town/rounds';
import { MANAGER_PAY, testTown } from './test-town';

function withGarage() {
  const game = testTown({ coins: 100 });
  game.place('garage', 0, 0, 1);
  return game;
}

describe('rounds', () => {
  it('make three rounds’ worth in three, and tell the player until they have looked', () => {
    const game = withGarage();
    expect(game.view().unseenGains).toBeNull();
    game.play(3);
    expect(game.view()).toMatchObject({
      prestige: 60,
      unseenGains: { rounds: 3, prestige: 60, levelsGained: 0 },
    });
    expect(game.view().nextLevel).toMatchObject({
      level: 2,
      progress: 0.6,
      rounds: 2,
      unlocks: ['van', 'office'],
    });
    game.send({ type: 'readNews' });
    expect(game.view()).toMatchObject({ prestige: 60, unseenGains: null });
  });

  it('stop after the one that raises the level, which brings a gift', () => {
    const game = withGarage();
    expect(playRounds(game.town, 50, game.context)).toBe(5);
    const coins = 5 * MANAGER_PAY;
    expect(game.events.at(-1)).toEqual({
      type: 'townLevelReached',
      level: 2,
      coins,
      unlocked: ['van', 'office'],
      mapGrew: false,
    });
    expect(game.view()).toMatchObject({
      coins,
      unseenGains: { levelsGained: 1, giftCoins: coins, skillsGained: 1 },
    });
  });

  it('bring a gift for each level when one round gains several', () => {
    const game = testTown({ level: 100 });
    game.place('skyscraper', 0, 0);
    game.place('headquarters', 1, 0, 1, game.hire(), game.hire());
    game.town.prestige = 0;
    game.play(1);
    expect(game.events.filter(({ type }) => type === 'townLevelReached').map(({ level }) => level)).toEqual([
      2, 3,
    ]);
  });

  it('pass in a town that makes nothing', () => {
    const game = testTown();
    expect(playRounds(game.town, 17_520, game.context)).toBe(17_520);
    expect(game.view()).toMatchObject({ prestige: 0, unseenGains: null, nextLevel: { rounds: null } });
  });

  it('go on past level 100, up to the largest exact number', () => {
    const game = withGarage();
    game.town.prestige = Number.MAX_SAFE_INTEGER - 1;
    game.play(2);
    expect(game.view()).toMatchObject({ level: 100, nextLevel: null, prestige: Number.MAX_SAFE_INTEGER });
  });
});

describe('levels', () => {
  it('begin exactly at their thresholds', () => {
    expect(prestigeForLevel(2)).toBe(100);
    for (let level = 2; level <= 100; level += 1) {
      expect(townLevel({ prestige: prestigeForLevel(level) - 1 })).toBe(level - 1);
      expect(townLevel({ prestige: prestigeForLevel(level) })).toBe(level);
    }
  });

  it('speed up the Kitchen and grow the map', () => {
    expect([1, 2, 100].map(kitchenBonus)).toEqual([1, 1.02, 2.98]);
    expect([1, 4, 5, 100].map(mapSize)).toEqual([6, 6, 7, 16]);
  });
});

describe('a gift', () => {
  it('is counted in manager’s shifts, with the town’s bonus', () => {
    const game = testTown({ level: 3, coins: 2500 });
    game.place('container', 0, 0, 1);
    expect(receiveGift(game.town, 3, game.context)).toBe(630);
    expect(game.context.purse.coins).toBe(630);
  });
});
