import { expect, test } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { newRandom } from '../../../shared/basics/random';
import { HOUR } from '../../../shared/basics/time';
import { CAFE_ACHIEVEMENTS } from '../../../shared/cafe/achievements';
import { FURNITURE_IDS, MANAGER_PRICE, OUTFIT_IDS } from '../../../shared/cafe/content/shop';
import { advanceCafe } from '../../../shared/cafe/manager';
import { testCafe } from '../../unit/cafe/test-cafe';
import { CAREFUL, playShift, SLOW } from './players';
import { ifAffordable } from './visit';

test('a new café has none of its 20 or more achievements, and 100 visits earn them all', () => {
  const { cafe, context, send, view } = testCafe();
  const missing = () =>
    CAFE_ACHIEVEMENTS.filter(({ progress, goal }) => progress(cafe) < goal).map(({ id }) => id);
  expect(new Set(missing()).size).toBe(CAFE_ACHIEVEMENTS.length);
  expect(CAFE_ACHIEVEMENTS.length).toBeGreaterThanOrEqual(20);

  context.donuts = new Amount(MANAGER_PRICE);
  send({ type: 'hireManager' });
  const random = newRandom(1);
  for (let visit = 0; visit < 100; visit++) {
    ifAffordable(send, { type: 'buyTray' });
    for (const furniture of FURNITURE_IDS) ifAffordable(send, { type: 'buyFurniture', furniture });
    for (const outfit of OUTFIT_IDS) ifAffordable(send, { type: 'buyOutfit', outfit });
    playShift(cafe, send, view().menu.latestDay, visit % 4 === 3 ? SLOW : CAREFUL, random);
    advanceCafe(cafe, 8 * HOUR, context);
  }
  expect(missing()).toEqual([]);
});
