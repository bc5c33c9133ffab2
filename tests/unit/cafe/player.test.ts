import { describe, expect, test } from 'vitest';
import { ORDINARY_DAY } from '../../../shared/cafe/content/ordinary-day';
import { distance, gapTo } from '../../../shared/cafe/movement';
import { FLOOR, TABLES } from './ordinary-room';
import { testShift } from './test-cafe';

describe('walking', () => {
  test.each([
    [{ x: 1 }, 'right'],
    [{ x: -1 }, 'left'],
    [{ y: 1 }, 'down'],
    [{ y: -1 }, 'up'],
    [{ x: 1, y: -1 }, 'right'],
  ])('%o covers one pace and faces %s', (input, facing) => {
    const { shift, step } = testShift();
    const start = { ...shift.player };
    step(1, input);
    expect(distance(start, shift.player)).toBeCloseTo(ORDINARY_DAY.pace);
    expect(shift.player.facing).toBe(facing);
  });

  test('a half-tilted stick walks at half pace', () => {
    const { shift, step } = testShift();
    const { x } = shift.player;
    step(2, { x: 0.5 });
    expect(shift.player.x).toBe(x + ORDINARY_DAY.pace);
  });

  test('the counter, the walls and a table each block the way', () => {
    const { shift, step } = testShift();
    step(300, { x: -1, y: -1 });
    expect(shift.player).toMatchObject({ x: FLOOR.left, y: FLOOR.top });
    step(300, { y: 1 });
    expect(shift.player.y).toBe(FLOOR.bottom);
    step(600, { x: 1 });
    expect(shift.player.x).toBe(FLOOR.right);
    Object.assign(shift.player, { x: TABLES[0].x, y: FLOOR.top });
    step(300, { y: 1 });
    expect(shift.player.y).toBeCloseTo(TABLES[0].y - 44);
  });

  test('a glancing blow slides round a table', () => {
    const { shift, step } = testShift();
    Object.assign(shift.player, { x: TABLES[0].x - 100, y: TABLES[0].y - 15 });
    step(50, { x: 1 });
    expect(shift.player.x).toBeGreaterThan(TABLES[0].x + 70);
  });

  test('walk cycles change picture three times a second', () => {
    const { step, shiftView, until, shift } = testShift();
    until(() => shift.customers.length > 0);
    const strides = Array.from({ length: 60 }, () => {
      const customer = shiftView().customers[0].stride;
      step(1, { x: 1 });
      return `${shiftView().player.stride}${customer}`;
    });
    expect(strides).toEqual(['11', '22', '11'].flatMap((picture) => Array(20).fill(picture)));
    step();
    expect(shiftView().player.stride).toBe(0);
  });

  test('standing still keeps the tray up with a dish, and lowers it with none', () => {
    const { step, click, shiftView } = testShift();
    step(1, { x: 1 });
    expect(shiftView().player.trayUp).toBe(true);
    step();
    expect(shiftView().player.trayUp).toBe(false);
    click({ type: 'counter', dish: 'donut' });
    step(60);
    expect(shiftView().player).toMatchObject({ trayUp: true, stride: 0, tray: ['donut'] });
  });
});

describe('clicking', () => {
  test('queued clicks are carried out in order', () => {
    const { seated, step, until, shift } = testShift();
    const customer = seated();
    step(1, { click: { type: 'counter', dish: customer.wanted[0] } });
    step(1, { click: { type: 'table', table: customer.table } });
    until(() => shift.player.errands.length === 0);
    expect(shift.tally.score).toBe(100);
    expect(gapTo(shift.player, TABLES[customer.table])).toBeLessThan(12);
  });

  test.each([
    ['a key', { x: -1 }],
    ['a click on the floor', { click: { type: 'floor', x: 200, y: 400 } }],
  ])('%s calls the errands off', (_, input) => {
    const { step, shift } = testShift();
    step(1, { click: { type: 'counter', dish: 'donut' } });
    step(1, input);
    step(300);
    expect(shift.player).toMatchObject({ tray: [], errands: [] });
  });

  test.each([
    { type: 'table', table: 6 },
    { type: 'bin', bin: 1 },
  ])('%o, which is not there, is refused', (click) => {
    expect(() => testShift().step(1, { click })).toRefuse('notOnFloorPlan');
  });

  test('a dish that is not on the menu cannot be fetched', () => {
    const { click, shift } = testShift();
    click({ type: 'counter', dish: 'pie' });
    expect(shift.player.tray).toEqual([]);
  });
});
