import { expect, it } from 'vitest';
import { inBranch, withRibbon } from '../../balance/branches/seed';
import { rateOf } from '../branches/shops';
import { act } from '../game/games';
import { bookDays, look, playDays, playWeek, send, waitShifts, weeksGame } from './test-weeks';

const BEATEN = [15, 15, 15, 15];

function inAShop(bestStars = BEATEN) {
  const game = inBranch(weeksGame({ bestStars: [...bestStars] }), 'lodge');
  act(game, 'kitchen', { type: 'setAutoBuyer', on: false });
  return game;
}

it('comes from a week in a branch that beats no best, and adds to what reputation gives', () => {
  const game = inAShop();
  send(game, 'beginWeek', { tier: 4, floorPlan: 'sixTables' });
  playDays(game, [2, 2, 2, 1, 1]);
  expect(look(game).buzz).toEqual({ total: 0, thisWeek: 32, kitchenPercent: 0, mostKitchenPercent: 40 });
  const before = rateOf(game);
  send(game, 'finishWeek');
  expect(look(game).buzz).toMatchObject({ total: 32, kitchenPercent: 3 });
  expect(rateOf(game) / before).toBeCloseTo(1.63 / 1.6, 9);
});

it('does not come from the manager’s stars, or at home', () => {
  const game = inAShop();
  send(game, 'beginWeek', { tier: 1, floorPlan: 'sixTables' });
  bookDays(game, 5);
  waitShifts(game, 5);
  send(game, 'finishWeek');
  expect([game.career.weeks.records.stars > 0, look(game).buzz.total]).toEqual([true, 0]);

  const atHome = withRibbon(weeksGame());
  playWeek(atHome, 1, [3, 3, 3, 3, 3]);
  expect([look(atHome).buzz, atHome.career.branches.here.buzz]).toEqual([null, 0]);
});

it('stops where reputation does, and stays behind with the shop', () => {
  const game = inAShop();
  const before = rateOf(game);
  game.career.branches.here.buzz = 1e6;
  expect(rateOf(game) / before).toBeCloseTo(2 / 1.6, 9);
  expect(look(inBranch(game, 'castle')).buzz.total).toBe(0);
  expect(look(inAShop(Array(7).fill(15))).buzz).toBeNull();
});
