import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { meet } from '../../../shared/game/introductions';
import { listReady } from '../../../shared/game/ready';
import { newGame } from '../../../shared/game/state';
import { toSave } from '../../../shared/save/format';
import { SHED_ITEMS } from '../../../shared/wagers/content/shed';
import { WAGER_IDS } from '../../../shared/wagers/content/wagers';
import { storedPlan } from '../../balance/wagers/plans';
import { attempt, busyGame, reloaded, START, wait } from '../game/games';
import { bettingGame, inShed, listOf, running, shedOf } from './sheds';

const linesOf = (game) =>
  shedOf(game).lines.map(({ item, bought, quantity }) => `${bought}/${quantity} ${item}`);

it('opens one wager first, and the others on their days once it is won', () => {
  const game = newGame(START, 1);
  for (const system of ['recipes', 'wagers']) meet(game.career, system);
  game.career.kitchen.timePlayed = 9 * DAY;
  expect(() => inShed(game, { type: 'takeOn', wager: 'bakers-dozen' })).toRefuse('wagerClosed');
  running('small-oven', storedPlan('small-oven'), game);
  expect(() => inShed(game, { type: 'settle' })).toRefuse('notWon');
  wait(game, DAY);
  expect(listReady(game.career).map(({ id }) => id)).toContain('wagers');
  expect(() => inShed(game, { type: 'leave' })).toRefuse('unsettled');
  inShed(game, { type: 'settle' });
  expect(game.career.recipes.ingredients).toContain('mint');
  inShed(game, { type: 'takeOn', wager: 'bakers-dozen' });
  expect(() => inShed(game, { type: 'takeOn', wager: 'two-sockets' })).toRefuse('wagerClosed');
});

it('holds the clock until it is started, and keeps a list that is left', () => {
  const game = bettingGame();
  inShed(game, { type: 'takeOn', wager: 'weary' });
  inShed(game, { type: 'order', item: 'fryer', quantity: 2 });
  inShed(game, { type: 'order', item: 'fryer', quantity: 5 });
  wait(game, DAY);
  expect(() => inShed(game, { type: 'click' })).toRefuse('clockStopped');
  expect(shedOf(game).clock).toBe(0);
  inShed(game, { type: 'takeOn', wager: 'pyramid' });
  inShed(game, { type: 'takeOn', wager: 'weary' });
  expect(linesOf(game)).toEqual(['0/7 fryer']);
});

it('edits only what is still to be bought', () => {
  const game = running('jealousy', listOf('1 multiplier', '5 autoClicker', '1 fryer'));
  wait(game, 2 * MINUTE);
  expect(() => inShed(game, { type: 'strikeOut', line: 0 })).toRefuse('lineDone');
  inShed(game, { type: 'moveEarlier', line: 2 });
  expect(linesOf(game)).toEqual(['1/1 multiplier', '1/1 autoClicker', '0/1 fryer', '0/4 autoClicker']);
  inShed(game, { type: 'clearList' });
  expect(linesOf(game)).toEqual(['1/1 multiplier', '1/1 autoClicker']);
});

it('neither borrows from the real Kitchen nor lends to it before Fred pays', () => {
  const [poor, rich, apart] = [bettingGame(), busyGame({ donuts: '1e30' }), busyGame({ donuts: '1e30' })];
  rich.career.kitchen.branch.sprinkles = apart.career.kitchen.branch.sprinkles = 1000;
  meet(rich.career, 'wagers');
  for (const game of [poor, rich]) running('small-oven', storedPlan('small-oven'), game);
  for (const game of [poor, rich, apart]) wait(game, HOUR);
  expect(shedOf(rich)).toEqual(shedOf(poor));
  expect(rich.career.kitchen).toEqual(apart.career.kitchen);
});

it.each(WAGER_IDS)('runs %s the same open as closed', (wager) => {
  const [closed, open] = [0, 1].map(() => running(wager, storedPlan(wager)));
  const span = Math.round(shedOf(closed).winsAt * 10);
  wait(closed, span * 60);
  for (let tick = 0; tick < 60; tick++) wait(open, span);
  expect(shedOf(open).counts).toEqual(shedOf(closed).counts);
  expect(shedOf(open).has / shedOf(closed).has).toBeCloseTo(1, 4);
});

const line = fc.nat(6);
const actions = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      type: fc.constant('order'),
      item: fc.constantFrom(...SHED_ITEMS),
      quantity: fc.constantFrom(1, 10, 200),
    }),
  },
  fc.record({ type: fc.constant('change'), line, by: fc.integer({ min: -200, max: 200 }) }),
  fc.record({ type: fc.constantFrom('strikeOut', 'moveEarlier'), line }),
  fc.record({ type: fc.constantFrom('click', 'click', 'clearList', 'settle') }),
);

it('keeps a save that opens and a forecast that comes true, whatever is done to the list', () => {
  const steps = fc.array(fc.tuple(actions, fc.nat(HOUR)), { maxLength: 12, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom(...WAGER_IDS), steps, (wager, steps) => {
      const game = running(wager, listOf('25 multiplier', '20 autoClicker'));
      for (const [action, gap] of steps) {
        attempt(game, { place: 'wagers', action });
        wait(game, gap);
      }
      expect(toSave(reloaded(game))).toEqual(toSave(game));
      const promised = shedOf(game);
      if (!promised) return;
      wait(game, 300 * DAY);
      const { phase, clock } = shedOf(game);
      if (phase === 'won') expect(clock / promised.winsAt).toBeCloseTo(1, 3);
      else expect(promised.winsAt).toBeGreaterThan(clock);
    }),
    { numRuns: 30 },
  );
});
