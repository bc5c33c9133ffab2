import { expect, test } from 'vitest';
import { cafeActionSchema } from '../../../shared/cafe/actions';
import { rulesOf } from '../../../shared/cafe/day-rules';
import { failedCheck } from '../../../shared/cafe/shift-checks';
import { cafeSchema } from '../../../shared/cafe/state';
import { TABLES } from './ordinary-room';
import { fullCafe, testCafe } from './test-cafe';

test.each([
  ['sharedTable', ({ customers }) => (customers[0].table = customers[1].table)],
  ['noSuchTable', ({ customers }) => (customers[0].table = TABLES.length)],
  ['offTheFloor', ({ player }) => Object.assign(player, TABLES[0])],
  ['errandToNowhere', ({ player }) => (player.errands = [{ type: 'bin', bin: 1 }])],
  ['errandToNowhere', ({ player }) => (player.route = Array(38).fill(TABLES[0]))],
  ['alreadyOver', (shift) => (shift.steps = 1e9)],
  ['doesNotAddUp', ({ tally }) => (tally.score = 5000)],
  ['eatingOutOfTurn', ({ customers }) => (customers[0].wanted = [])],
  ['orderTooLarge', ({ customers }) => (customers[0].wanted = Array(4).fill('tea'))],
  ['offTheMenu', (shift) => (shift.day = 1)],
])('a saved shift is refused as %s', (id, spoil) => {
  const cafe = fullCafe();
  expect(cafeSchema.safeParse(cafe).success).toBe(true);
  spoil(cafe.shift);
  expect(failedCheck(cafe.shift, rulesOf(cafe.shift))?.id).toBe(id);
  expect(cafeSchema.safeParse(cafe).success).toBe(false);
});

test.each([{ bestScores: [] }, { traySize: 1 }, { outfit: 'frog' }, { furniture: ['cat', 'cat'] }])(
  'a café in mid-shift on day 40 is refused with %j',
  (changes) => {
    expect(cafeSchema.safeParse({ ...fullCafe(), ...changes }).success).toBe(false);
  },
);

test.each([0, -5, 1.5, 1e9])('a shift on day %d, which has no rules, is refused', (day) => {
  const cafe = fullCafe();
  cafe.shift.day = day;
  expect(cafeSchema.safeParse(cafe).success).toBe(false);
});

test.each([
  { input: { x: 2, y: 0 }, steps: 1 },
  { input: { x: NaN, y: 0 }, steps: 1 },
  { input: { x: 0, y: 0 }, steps: 1e6 },
  { input: { x: 0, y: 0 }, steps: -1 },
  { input: { x: 0, y: 0, click: { type: 'table', table: -1 } }, steps: 1 },
])('the frame %j is malformed', (frame) => {
  expect(cafeActionSchema.safeParse({ type: 'step', ...frame }).success).toBe(false);
});

test('a full café’s view is plain, and under 3 KB', () => {
  const { cafe, view } = testCafe();
  Object.assign(cafe, fullCafe());
  const sent = JSON.stringify(view());
  expect(JSON.parse(sent)).toEqual(view());
  expect(sent.length).toBeLessThan(3000);
});
