import { describe, expect, test } from 'vitest';
import { DAY_EVENTS } from '../../../shared/cafe/content/day-events';
import { FLOOR_PLAN_IDS, FLOOR_PLANS } from '../../../shared/cafe/content/floor-plans';
import { isOnFloor } from '../../../shared/cafe/movement';
import { stepAt, weekShift } from './week-shift';

describe('a day’s event', () => {
  test.each([
    ['critic', 'critic', 1],
    ['birthday', 'birthday', 3],
    ['school-trip', 'pupil', 8],
  ])('%s: every guest comes in, however full the room', (event, role, guests) => {
    const { until, cafe, told } = weekShift([], { event });
    until(() => !cafe.shift);
    expect(told('doorBell').filter((bell) => bell.role === role)).toHaveLength(guests);
  });

  test.each([
    ['critic', { role: 'critic' }],
    ['birthday', { role: 'birthday' }],
    ['cat-on-counter', {}],
    ['delivery-day', {}],
  ])('%s: dishes score more for %j', (event, who) => {
    expect(weekShift([], { event }).serve(['tea'], who).points).toBe(
      100 + DAY_EVENTS[event].sentence.values.more,
    );
  });

  test.each(FLOOR_PLAN_IDS)('on delivery day, crates take up floor in %s', (floorPlan) => {
    const plan = weekShift([], { event: 'delivery-day', floorPlan }).rules.floorPlan;
    for (const crate of plan.roomFor.crates)
      expect([isOnFloor(FLOOR_PLANS[floorPlan], crate), isOnFloor(plan, crate)]).toEqual([true, false]);
  });

  test('the cat takes a press to shoo', () => {
    const { until, shift, fetch } = weekShift([], { event: 'cat-on-counter' });
    until(() => shift.cat);
    const dish = shift.cat;
    fetch(dish);
    expect([shift.cat, shift.player.tray]).toEqual([undefined, []]);
    fetch(dish);
    expect(shift.player.tray).toEqual([dish]);
  });

  test('in a power cut nobody loses patience', () => {
    const { shift, seat, step, told, shiftView } = weekShift([], { event: 'power-cut' });
    shift.steps = stepAt(10) - 1;
    const customer = seat(0, ['tea'], { patience: 5 });
    step(100);
    expect([customer.patience, shiftView().dark, told('lightsChanged').length]).toEqual([5, true, 1]);
  });

  test('a heatwave sells ice cream', () => {
    const { until, cafe, told } = weekShift(['short-menu'], { event: 'heatwave' });
    until(() => !cafe.shift);
    const dishes = told('ordered').flatMap((order) => order.dishes);
    expect(dishes.filter((dish) => dish === 'iceCream' || dish === 'lemonade').length).toBeGreaterThan(
      dishes.length / 2,
    );
  });
});
