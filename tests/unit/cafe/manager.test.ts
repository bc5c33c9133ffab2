import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { DAY, MINUTE } from '../../../shared/basics/time';
import {
  advanceCafe,
  managerPay,
  managerShiftsDue,
  timeUntilManagerShifts,
} from '../../../shared/cafe/manager';
import { testCafe } from './test-cafe';

function managed() {
  const game = testCafe();
  game.context.donuts = new Amount(25_000);
  game.send({ type: 'hireManager' });
  return game;
}

test('the manager is hired once, with donuts', () => {
  expect(() => testCafe().send({ type: 'hireManager' })).toRefuse('tooFewDonuts');
  const { context, send } = managed();
  expect(context.donuts.toString()).toBe('0');
  expect(() => send({ type: 'hireManager' })).toRefuse('managerHired');
});

test('with no manager, time does nothing', () => {
  const { cafe, context } = testCafe();
  advanceCafe(cafe, DAY, context);
  expect([managerShiftsDue(cafe, DAY), context.purse.coins]).toEqual([0, 0]);
});

test('the manager is paid every 30 minutes', () => {
  const { cafe, context } = managed();
  advanceCafe(cafe, 30 * MINUTE - 1, context);
  expect([context.purse.coins, timeUntilManagerShifts(cafe, 2)]).toEqual([0, 30 * MINUTE + 1]);
  advanceCafe(cafe, 1, context);
  expect(context.purse.coins).toBe(100);
});

test.each([
  [[], 0, 100],
  [[1900], 0, 100],
  [[900, 3000, 700], 0, 150],
  [[3000], 4, 300],
])('best scores of %j and oven level %i pay %i', (bestScores, oven, pay) => {
  expect(managerPay({ ...testCafe().cafe, bestScores }, oven)).toBe(pay);
});

test('many short waits pay the same as one long one', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(DAY)), (waits) => {
      const [often, once] = [managed(), managed()];
      for (const wait of waits) advanceCafe(often.cafe, wait, often.context);
      advanceCafe(
        once.cafe,
        waits.reduce((sum, wait) => sum + wait, 0),
        once.context,
      );
      expect([often.cafe, often.context.purse]).toEqual([once.cafe, once.context.purse]);
    }),
  );
});
