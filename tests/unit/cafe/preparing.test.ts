import { describe, expect, test } from 'vitest';
import { PREPARATIONS } from '../../../shared/cafe/content/preparations';
import { weekShift } from './week-shift';

describe.each([
  ['coffee', ['coffee-morning'], 1],
  ['pancakes', ['pancake-day'], 1],
  ['tea', [], 2],
  ['croissant', [], 7],
])('%s', (dish, twists, tier) => {
  const { steps, portions } = PREPARATIONS[dish];

  test('is started by one press, cannot be hurried, keeps, and runs out', () => {
    const { fetch, step, shift, shiftView, told } = weekShift(twists, { tier });
    const pot = () => shiftView().pots.find((each) => each.dish === dish);
    expect(pot()).toMatchObject({ progress: 0, portions: 0 });
    fetch(dish);
    step(steps / 2, { use: true });
    expect(pot()).toMatchObject({ progress: 0.5, portions: 0 });
    expect([shift.player.tray, told('notReady').length]).toEqual([[], 1]);
    step(600);
    expect(told('cookingDone')).toEqual([{ type: 'cookingDone', dish }]);
    for (let left = portions; left > 0; left--) {
      expect(pot()).toMatchObject({ progress: 1, portions: left });
      step(0, { use: true });
      expect(shift.player.tray.splice(0)).toEqual([dish]);
    }
    expect(pot()).toMatchObject({ progress: 0, portions: 0 });
  });

  test('is waited for by a second click', () => {
    const { fetch, shift } = weekShift(twists, { tier });
    fetch(dish);
    expect(fetch(dish)).toBe(steps);
    expect(shift.player.tray).toEqual([dish]);
  });
});

test('a pot can be started with a full tray', () => {
  const { fetch, shift, told } = weekShift(['coffee-morning']);
  shift.player.tray = ['tea', 'tea', 'tea'];
  fetch('coffee');
  expect(told('cookingStarted')).toHaveLength(1);
});

test.each(['sixTables', 'horseshoe', 'twoRooms'])(
  'a plain ring takes room, and is refused until it is glazed (%s)',
  (floorPlan) => {
    const { fetch, click, seat, step, shift, rules, shiftView, told } = weekShift(['glazing-bar'], {
      floorPlan,
      owned: { traySize: 2 },
    });
    for (const dish of ['donut', 'cupcake', 'tea']) fetch(dish);
    expect(told('trayFull')).toHaveLength(1);
    seat(0, ['donut']);
    click({ type: 'table', table: 0 });
    expect(told('wrongDish')).toMatchObject([{ because: 'unglazed' }]);

    click({ type: 'floor', ...rules.floorPlan.glazer.usedFrom });
    expect(shiftView().inReach).toEqual({ type: 'glazer' });
    step(0, { use: true });
    expect(shift.player.tray).toEqual(['donut', 'cupcake']);
    click({ type: 'table', table: 0 });
    expect(told('served')).toMatchObject([{ dishes: ['donut'] }]);
  },
);

test('the bin takes plain rings too, and there is no glazing bar without its twist', () => {
  const { fetch, click, shiftView } = weekShift(['glazing-bar']);
  fetch('donut');
  expect(shiftView().player.plain).toEqual(['donut']);
  click({ type: 'bin' });
  expect(shiftView().player.plain).toBeUndefined();
  expect(() => weekShift().click({ type: 'glazer' })).toRefuse('notOnFloorPlan');
});
