import { expect, test } from 'vitest';
import { GIFT_COINS, testShift } from './test-cafe';

function finished(tally, owned = {}, bestOvenLevel = 0) {
  const game = testShift(owned);
  game.context.bestOvenLevel = bestOvenLevel;
  Object.assign(game.shift.tally, tally);
  game.finish();
  return game;
}

test('a shift pays a tenth of its score, whatever orders are still open', () => {
  const { context, shift, events } = finished({ score: 1530 });
  expect(shift.customers.some(({ phase }) => phase === 'waiting')).toBe(true);
  expect(context.purse.coins).toBe(153);
  expect(events.at(-1)).toMatchObject({ type: 'shiftEnded', stars: 2, coins: 153 });
});

test('the receipt itemises pay, the oven’s raise, tips and gifts, and they add up to what was paid', () => {
  const { view, context } = finished(
    { score: 2000, delighted: 10, gifts: 2 },
    { furniture: ['cat', 'rug'] },
    2,
  );
  const { coins, total } = view().menu.receipt;
  expect(coins).toEqual({ pay: 200, oven: 100, tips: 15, furniture: 30, gifts: 2 * GIFT_COINS });
  expect([total, context.purse.coins]).toEqual([545, 545]);
});

test('the shop window adds to the tips, and never to the score', () => {
  const game = testShift();
  game.context.benefits = { ...game.context.benefits, tipsPercent: 50 };
  game.shift.tally.score = 2000;
  game.finish();
  expect(game.view().menu.receipt).toMatchObject({ score: 2000, coins: { pay: 200, tips: 100 }, total: 300 });
});

test('the end of a shift tells its stars, even with none', () => {
  expect([679, 680].map((score) => finished({ score }).events.at(-1))).toMatchObject([
    { type: 'shiftEnded', stars: 0 },
    { type: 'shiftEnded', stars: 1 },
  ]);
});

test('steps after closing time pay nothing more', () => {
  const { cafe, shift, step, context } = testShift();
  Object.assign(shift, { steps: 143 * 60 - 1, tally: { ...shift.tally, score: 1000 } });
  step(600);
  expect(() => step()).toRefuse('noShift');
  expect([cafe.shift, context.purse.coins]).toEqual([null, 100]);
});

test('an abandoned shift is neither paid nor told as ended', () => {
  const { cafe, shift, send, context, events } = testShift();
  Object.assign(shift.tally, { score: 3000, gifts: 1 });
  send({ type: 'abandonShift' });
  expect([cafe.shift, cafe.receipt, cafe.bestScores, context.purse.coins, events]).toEqual([
    null,
    null,
    [],
    0,
    [],
  ]);
});

test('each day keeps its best score', () => {
  expect(finished({ score: 900 }, { bestScores: [2000, 700] }).cafe.bestScores).toEqual([2000, 700]);
  expect(finished({ score: 900 }, { day: 2, bestScores: [2000, 700] }).cafe.bestScores).toEqual([2000, 900]);
});

test('a second shift cannot start over the first', () => {
  expect(() => testShift().send({ type: 'startShift', day: 1 })).toRefuse('shiftUnderWay');
});

test.each([
  [{ score: 679 }, [], { stars: 0, nextStar: 680, isNewBest: true, onwardDay: 1, newTomorrow: null }],
  [{ score: 680 }, [], { stars: 1, nextStar: 1530, isNewBest: true, onwardDay: 2, newTomorrow: 'cupcake' }],
  [{ score: 2380 }, [2380, 700], { nextStar: null, isNewBest: false, onwardDay: 2, newTomorrow: null }],
])('the receipt for %o, after best scores of %j, says what comes next', (tally, bestScores, expected) => {
  expect(finished(tally, { bestScores }).view().menu.receipt).toMatchObject(expected);
});
