import { describe, expect, test } from 'vitest';
import { paintFigures } from '../../../renderer/cafe/floor/figures';
import { targetAt } from '../../../renderer/cafe/floor/targets';
import { newRandom } from '../../../shared/basics/random';
import { DISH_IDS } from '../../../shared/cafe/content/dishes';
import { FLOOR_PLANS } from '../../../shared/cafe/content/floor-plans';
import { rulesOf } from '../../../shared/cafe/day-rules';
import { withFittings } from '../../../shared/cafe/fittings';
import { gapTo } from '../../../shared/cafe/movement';
import { playSteps } from '../../../shared/cafe/shift';
import { failedCheck } from '../../../shared/cafe/shift-checks';
import { newShift, shiftSchema } from '../../../shared/cafe/shift-state';
import { viewShift } from '../../../shared/cafe/views/shift';
import { CASUAL, movesOf } from '../../balance/cafe/players';
import { OTHER_PLAN, OTHER_RULES } from './other-rules';
import { testCafe } from './test-cafe';

function shiftUnder(rules) {
  const { cafe, context, events, view } = testCafe();
  const shift = newShift({ day: 1, relaxed: false }, rules);
  Object.assign(cafe, { shift, traySize: 2 });
  const step = (steps, click?) => playSteps({ cafe, shift, rules, context }, { x: 0, y: 0, click }, steps);
  return { cafe, shift, rules, events, step, view, shiftView: () => viewShift(cafe, shift, rules) };
}

/** A simulated player's shift, a step at a time, checked after each. */
function* checkedSteps({ cafe, shift, rules, step }) {
  for (const { steps, click } of movesOf(cafe, rules, CASUAL, newRandom(7))) {
    for (let taken = 0; taken < steps; taken++) {
      step(1, taken === 0 ? click : undefined);
      if (!cafe.shift) return;
      const failed = failedCheck(shiftSchema.parse(shift), rules);
      if (failed) expect.fail(`${failed.id} at step ${shift.steps}`);
      yield;
    }
  }
}

function playSideBySide(...games) {
  let playing = games.map(checkedSteps);
  while (playing.length > 0) playing = playing.filter((steps) => !steps.next().done);
}

test('a shift with another floor plan, menu and timings is played to closing time beside an ordinary one', () => {
  const [ordinary, other, alone] = [rulesOf({ day: 1 }), OTHER_RULES, rulesOf({ day: 1 })].map(shiftUnder);
  playSideBySide(alone);
  playSideBySide(other, ordinary);
  expect([ordinary.cafe, ordinary.events]).toEqual([alone.cafe, alone.events]);
  expect([ordinary.shift.steps, other.shift.steps]).toEqual([143 * 60, 30 + 200 * 60]);

  const told = (type) => other.events.filter((event) => event.type === type);
  expect(new Set(told('served').map(({ table }) => table))).toEqual(new Set(OTHER_PLAN.tables.keys()));
  expect(new Set(told('pickedUp').map(({ dish }) => dish))).toEqual(new Set(OTHER_RULES.menu));
  expect(new Set(told('ordered').map(({ character }) => character))).toEqual(new Set(['bear', 'child']));
  expect(new Set(told('ordered').map(({ dishes }) => dishes.length))).toEqual(new Set([1, 4]));
  expect(other.shift.tally.arrivals).toBeGreaterThan(ordinary.rules.arrivals.length);
  expect(other.shift.tally.score).toBeGreaterThan(other.shift.tally.dishes * 100);
  expect(told('shiftEnded')).toMatchObject([{ stars: 2 }]);
  expect(other.shiftView().minute).toBe(23 * 60);
});

test('a shift is checked against its own rules, and fails those of another', () => {
  const { shift, step } = shiftUnder(OTHER_RULES);
  step(30);
  expect(shift.customers).toHaveLength(8);
  expect(failedCheck(shift, OTHER_RULES)).toBeUndefined();
  const ordinary = rulesOf({ day: 1 });
  const faultWith = (changes) => failedCheck(shift, { ...OTHER_RULES, ...changes })?.id;
  expect(faultWith({ floorPlan: ordinary.floorPlan })).toBe('noSuchTable');
  expect(faultWith({ menu: ordinary.menu })).toBe('offTheMenu');
  expect(faultWith({ arrivals: ordinary.arrivals })).toBe('doesNotAddUp');
});

const PLANS = Object.values(FLOOR_PLANS).flatMap((plan) => [
  plan,
  withFittings(plan, ['bin', 'glazer', 'busker', 'crates']),
]);

describe.each([...PLANS, OTHER_PLAN])('on floor plan %#', (floorPlan) => {
  const rules = {
    ...OTHER_RULES,
    floorPlan,
    menu: DISH_IDS.slice(0, floorPlan.counter.stations),
    arrivals: [],
  };
  const targets = [
    ...rules.menu.map((dish) => ({ type: 'counter', dish })),
    ...floorPlan.bins.map((_, bin) => ({ type: 'bin', bin })),
    ...(floorPlan.glazer ? [{ type: 'glazer' }] : []),
    ...floorPlan.tables.map((_, table) => ({ type: 'table', table })),
  ];

  test('every station, bin and table can be reached from every other', () => {
    for (const from of targets) {
      for (const to of targets) {
        const { shift, step, shiftView } = shiftUnder(rules);
        for (const click of [from, to]) step(200, click);
        expect(shift.player.errands).toEqual([]);
        if (to.type === 'table') expect(gapTo(shift.player, floorPlan.tables[to.table])).toBeLessThan(12);
        else expect(shiftView().inReach).toEqual(to);
      }
    }
  });

  const sceneOf = ({ shiftView }) => ({
    view: { ...testCafe().view(), dishes: rules.menu },
    plan: floorPlan,
    dressing: [],
    bounce: 0,
    shift: shiftView(),
    rules,
  });

  test('a click on each of them means it', () => {
    for (const target of targets) {
      const game = shiftUnder(rules);
      game.step(0, target);
      expect(targetAt(sceneOf(game), game.shiftView().player.errands[0])).toEqual(target);
    }
  });

  test('every table and obstacle is painted where it stands', () => {
    const scene = sceneOf(shiftUnder(rules));
    const painted = [];
    const marks = { sprite: ({ key }, x, y) => /^(table|obstacle)/.test(key) && painted.push([x, y].join()) };
    paintFigures(marks, scene, scene.shift.player);
    const places = [...floorPlan.tables, ...floorPlan.obstacles].map(({ x, y }) => [x, y].join());
    expect(new Set(painted)).toEqual(new Set(places));
  });
});

test('an obstacle blocks the way', () => {
  const { shift, step } = shiftUnder(OTHER_RULES);
  step(60, { type: 'floor', ...OTHER_PLAN.obstacles[0] });
  expect(gapTo(shift.player, OTHER_PLAN.obstacles[0])).toBeCloseTo(0);
});
