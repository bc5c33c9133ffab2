import { describe, expect, test } from 'vitest';
import { COUNTER_TOP } from '../../../renderer/art/cafe/counter';
import { areaOfOrder, bubblesOf } from '../../../renderer/cafe/floor/bubbles';
import { overlaps } from '../../../renderer/cafe/floor/layout';
import { createPicture, sceneOf, stageOf } from '../../../renderer/cafe/floor/picture';
import { targetAt } from '../../../renderer/cafe/floor/targets';
import { FLOOR_PLAN_IDS } from '../../../shared/cafe/content/floor-plans';
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import { spotsAround } from '../../../shared/cafe/routes';
import { placeOfTarget, routeTo } from '../../../shared/cafe/targets';
import { marksOf } from './painted-floor';
import { weekShift } from './week-shift';

const LONGEST_ORDER = ['coffee', 'cake', 'cookie', 'lemonade'];
const sceneIn = (view) => sceneOf(stageOf(view, 0));
const namesIn = (view, options?) => marksOf(view, options).map(({ key, name }) => key ?? name);
const wordsIn = (view, options?) => marksOf(view, options).flatMap(({ phrase }) => phrase?.source ?? []);

describe.each(FLOOR_PLAN_IDS)(
  'with every fitting in %s, and the longest order at every table',
  (floorPlan) => {
    function crowded() {
      const twists = ['second-bin', 'glazing-bar', 'busker', 'long-menu'];
      const game = weekShift(twists, { floorPlan, event: 'delivery-day', tier: TOP_TIER });
      const tables = [...game.rules.floorPlan.tables.keys()];
      for (const table of tables) game.seat(table, [...LONGEST_ORDER]);
      const targets = [
        ...game.rules.menu.map((dish) => ({ type: 'counter', dish })),
        ...tables.map((table) => ({ type: 'table', table })),
        ...game.rules.floorPlan.bins.map((_, bin) => ({ type: 'bin', bin })),
        { type: 'glazer' },
      ];
      return { ...game, tables, targets };
    }

    test('no order covers another', () => {
      const orders = bubblesOf(sceneIn(crowded().view())).map(areaOfOrder);
      for (const order of orders) expect(orders.filter((other) => overlaps(order, other))).toEqual([order]);
    });

    test('no order covers more of a table than its rim', () => {
      const { view, rules } = crowded();
      const orders = bubblesOf(sceneIn(view())).map(areaOfOrder);
      const isCovered = ({ x, y }) =>
        orders.some((order) => overlaps(order, { left: x - 46, right: x + 46, top: y - 33, bottom: y + 23 }));
      expect(rules.floorPlan.tables.filter(isCovered)).toEqual([]);
    });

    test('everything can be clicked', () => {
      const { view, rules, targets } = crowded();
      const clicked = targets.map((target) => {
        const { x, y } = placeOfTarget(rules, target);
        const heights = { counter: COUNTER_TOP - 20, bin: y - 45, glazer: y - 30, table: y - 70 };
        return targetAt(sceneIn(view()), { x, y: heights[target.type] });
      });
      expect(clicked).toEqual(targets);
    });

    test('everything is ringed for a player who walks up to it', () => {
      const { shiftView, shift, rules, targets } = crowded();
      const ringed = targets.map((target) => {
        Object.assign(shift.player, routeTo(rules, rules.floorPlan.start, target).at(-1));
        shift.player.plain = target.type === 'glazer' ? ['donut'] : undefined;
        return shiftView().inReach;
      });
      expect(ringed).toEqual(targets);
    });

    test('the player’s head is painted over every customer and bubble, and only the orders over it', () => {
      const { view, shift, rules, tables } = crowded();
      shift.tally.chain = 40;
      for (const spot of tables.flatMap((table) => spotsAround(rules.floorPlan, table))) {
        Object.assign(shift.player, spot);
        const names = namesIn(view());
        const last = (start) => names.findLastIndex((name) => name.startsWith(start));
        // So long an order is drawn at the size of dishes on a tray.
        const firstOrder = names.findIndex(
          (name) => name.startsWith(LONGEST_ORDER[0]) && name.endsWith(' carried'),
        );
        expect(Math.max(last('granny'), last('bubble'), last('link'))).toBeLessThan(last('head'));
        expect(last('head')).toBeLessThan(firstOrder);
      }
    });
  },
);

test('a customer ducks for a player behind them, and an arrow finds a face behind an order', () => {
  const { view, seat, shift, rules } = weekShift();
  const { x, y } = rules.floorPlan.tables[seat(4, ['donut']).table];
  const seenFrom = (behind) => {
    Object.assign(shift.player, { x, y: y - behind });
    const marks = marksOf(view());
    return { seated: marks.find(({ name }) => name === 'granny').y, names: marks.map(({ name }) => name) };
  };
  const [inFront, atChair, atOrder] = [-50, 46, 110].map(seenFrom);
  expect(atChair.seated).toBeGreaterThan(inFront.seated + 20);
  expect(atOrder.names).toContain('youAreHere');
  expect(inFront.names).not.toContain('youAreHere');
});

test('a cooked dish shows a button, then a timer, then how many are ready', () => {
  const { view, fetch, step, until, told } = weekShift(['coffee-morning']);
  const station = () => namesIn(view()).filter((name) => /^(pot|start|timer|portions)/.test(name));
  expect(station()).toEqual(['pot coffee unready', 'start']);
  fetch('coffee');
  expect(station()).toEqual(['pot coffee unready', 'timer 0']);
  step(60);
  expect(station()).toEqual(['pot coffee unready', expect.stringMatching(/^timer [1-9]/)]);
  until(() => told('cookingDone').length > 0);
  expect(station()).toEqual(['pot coffee ready', 'portions']);
});

test('an order is marked with what it needs, until the dish is on the tray', () => {
  const { view, seat, fetch, click } = weekShift(['glazing-bar', 'coffee-morning']);
  seat(0, ['donut', 'coffee']);
  expect(namesIn(view())).toEqual(expect.arrayContaining(['needsGlazing', 'needsCooking']));
  fetch('donut');
  expect(namesIn(view())).toContain('donut plain');
  click({ type: 'glazer' });
  expect(namesIn(view())).toContain('donut carried');
  expect(namesIn(view())).not.toContain('needsGlazing');
});

test('a chain is a link longer on the floor for each dish', () => {
  const { view, serve } = weekShift();
  const lengths = ['donut', 'coffee', 'cookie'].map((dish) => {
    serve([dish]);
    return namesIn(view()).filter((name) => name.startsWith('link')).length;
  });
  expect(lengths).toEqual([1, 2, 3]);
});

test.each([
  ['Too slow!', {}],
  ['Where’s the rest?', { served: ['cake'] }],
  ['Nobody took my order!', { unasked: true }],
])('“%s” is shown from the table to the door', (grievance, customer) => {
  const { view, seat, step, until, told, shiftView } = weekShift(['table-numbers']);
  const picture = createPicture();
  seat(2, ['donut'], { patience: 1, ...customer });
  until(() => told('walkedOut').length > 0);
  picture.react(told('walkedOut')[0], sceneIn(view()));
  const isOnFloor = () => shiftView().customers.find(({ walkedOut }) => walkedOut)?.y > 300;
  for (; isOnFloor(); step(30)) expect(wordsIn(view(), { picture })).toContain(grievance);
});
