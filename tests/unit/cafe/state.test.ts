import { expect, test } from 'vitest';
import { cafeActionSchema } from '../../../shared/cafe/actions';
import { TABLES } from '../../../shared/cafe/content/room';
import { cafeSchema } from '../../../shared/cafe/state';
import { fullCafe, testCafe } from './test-cafe';

test.each([
  ['share a table', ({ shift }) => (shift.customers[0].table = shift.customers[1].table)],
  ['not on the floor', ({ shift }) => Object.assign(shift.player, TABLES[0])],
  ['already over', ({ shift }) => (shift.steps = 1e9)],
  ['does not add up', ({ shift }) => (shift.tally.score = 5000)],
  ['their order is complete', ({ shift }) => (shift.customers[0].wanted = [])],
  ['that day’s menu', ({ shift }) => (shift.day = 1)],
  ['not open', (cafe) => (cafe.bestScores = [])],
  ['overfull', (cafe) => (cafe.traySize = 1)],
  ['not owned', (cafe) => (cafe.outfit = 'frog')],
  ['owned twice', (cafe) => (cafe.furniture = ['cat', 'cat'])],
])('a save is refused with “%s”', (reason, spoil) => {
  const cafe = fullCafe();
  expect(cafeSchema.safeParse(cafe).success).toBe(true);
  spoil(cafe);
  expect(cafeSchema.safeParse(cafe).error?.message).toContain(reason);
});

test.each([
  { input: { x: 2, y: 0 }, steps: 1 },
  { input: { x: NaN, y: 0 }, steps: 1 },
  { input: { x: 0, y: 0 }, steps: 1e6 },
  { input: { x: 0, y: 0 }, steps: -1 },
  { input: { x: 0, y: 0, click: { type: 'table', table: 6 } }, steps: 1 },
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
