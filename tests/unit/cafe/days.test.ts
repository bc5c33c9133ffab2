import { expect, test } from 'vitest';
import {
  LAST_DAY,
  latestOpenDay,
  menuOn,
  orderSizesOn,
  starScoresOn,
  starsOn,
} from '../../../shared/cafe/days';
import { testCafe, testShift } from './test-cafe';

test('the menu starts with 3 dishes and gains one a day, up to 12', () => {
  expect([1, 2, 3, 10, 11, LAST_DAY].map((day) => menuOn(day).length)).toEqual([3, 4, 5, 12, 12, 12]);
});

test('stars are at 20%, 45% and 70% of serving every possible arrival at once', () => {
  expect(starScoresOn(1)).toEqual([680, 1530, 2380]);
  expect([0, 679, 680, 1529, 1530, 2379, 2380].map((score) => starsOn(1, score))).toEqual([
    0, 0, 1, 1, 2, 2, 3,
  ]);
  for (let day = 1; day <= LAST_DAY; day++) {
    const sizes = orderSizesOn(day);
    expect(sizes.filter((size) => size < 1 || size > 3)).toEqual([]);
    expect(starScoresOn(day)[0]).toBe(sizes.reduce((sum, size) => sum + size) * 20);
  }
});

test('days go on getting busier once the menu is full', () => {
  const perfect = [10, 12, 20, 40].map((day) => starScoresOn(day)[0]);
  expect(new Set(perfect).size).toBe(4);
  expect(perfect).toEqual(perfect.toSorted((a, b) => a - b));
});

test.each([
  { day: 3, traySize: 1, tooSmall: false },
  { day: 4, traySize: 1, tooSmall: true },
  { day: 7, traySize: 2, tooSmall: false },
  { day: 8, traySize: 2, tooSmall: true },
  { day: 50, traySize: 3, tooSmall: false },
])('on day $day, a tray for $traySize is too small: $tooSmall', ({ day, traySize, tooSmall }) => {
  const { send, view } = testShift({ day, traySize });
  send({ type: 'abandonShift' });
  expect(view().menu.trayTooSmall).toBe(tooSmall);
});

test('one star opens the next day', () => {
  expect([[], [679], [680], [680, 0], Array(LAST_DAY).fill(9000)].map(latestOpenDay)).toEqual([
    1,
    1,
    2,
    2,
    LAST_DAY,
  ]);
  expect(() => testCafe().send({ type: 'startShift', day: 2 })).toRefuse('dayNotOpen', { day: 2, latest: 1 });
});
