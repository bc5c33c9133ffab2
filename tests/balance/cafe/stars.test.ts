import { expect, test } from 'vitest';
import { newRandom } from '../../../shared/basics/random';
import { testCafe, testShift } from '../../unit/cafe/test-cafe';
import { CAREFUL, playShift, SLOW } from './players';
import { ifAffordable } from './visit';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const DAYS = Array.from({ length: 12 }, (_, index) => index + 1);

/** The receipts of twelve days in turn, buying trays as it can, and trying a day again until it earns a star. */
function firstDays(skill, seed) {
  const { cafe, send, view } = testCafe(seed);
  const random = newRandom(seed + 1000);
  const receipts = [];
  while (view().menu.latestDay <= DAYS.length) {
    ifAffordable(send, { type: 'buyTray' });
    playShift(cafe, send, view().menu.latestDay, skill, random);
    receipts.push(view().menu.receipt);
  }
  return receipts;
}

test.each(SEEDS)('a careful player earns 3 stars on each of the first 12 days (seed %i)', (seed) => {
  expect(firstDays(CAREFUL, seed).map(({ day, stars }) => [day, stars])).toEqual(DAYS.map((day) => [day, 3]));
});

test.each(SEEDS)('a slow player earns a star on day 1, and never 3 (seed %i)', (seed) => {
  const stars = firstDays(SLOW, seed).map((receipt) => receipt.stars);
  expect(stars[0]).toBeGreaterThanOrEqual(1);
  expect(stars).not.toContain(3);
});

test.each(DAYS)('standing still on day %i earns nothing', (day) => {
  const { finish, view } = testShift({ day });
  finish();
  expect(view().menu.receipt).toMatchObject({ stars: 0, total: 0 });
});

test('a slow player’s first shift typically pays 100 to 200 coins', () => {
  const totals = SEEDS.map((seed) => {
    const { cafe, send, context } = testCafe(seed);
    playShift(cafe, send, 1, SLOW, newRandom(seed + 1000));
    return context.purse.coins;
  });
  const median = totals.sort((a, b) => a - b)[SEEDS.length / 2];
  expect(median).toBeGreaterThanOrEqual(100);
  expect(median).toBeLessThanOrEqual(200);
});
