import { expect, test } from 'vitest';
import { weekShift } from './week-shift';
import { testShift } from './test-cafe';

const LATE = { steps: 10 * 60 };

test('each dish at the top score is a link, the same dish twice running is two, and a late dish is none', () => {
  const { serve } = weekShift();
  const served = [
    serve(['donut']),
    serve(['tea']),
    serve(['tea']),
    serve(['cake'], LATE),
    serve(['donut', 'tea']),
  ];
  expect(served.map(({ chain, linked }) => [chain, linked])).toEqual([
    [1, true],
    [2, true],
    [4, true],
    [4, false],
    [6, true],
  ]);
});

test('a walk-out ends it, and so does the bin unless the tray is empty', () => {
  const { serve, seat, step, click, fetch, told, shiftView } = weekShift();
  serve(['donut', 'tea']);
  seat(1, ['donut'], { patience: 1 });
  step();
  serve(['donut']);
  click({ type: 'bin' });
  expect(shiftView().chain).toBe(1);
  fetch('tea');
  click({ type: 'bin' });
  expect(told('chainEnded')).toMatchObject([
    { links: 2, by: 'walkOut' },
    { links: 1, by: 'bin' },
  ]);
  expect(shiftView().chain).toBe(0);
});

test('on an ordinary day it earns tips of 1, 2, 3 and 3 at every fifth link, at the oven’s rate, and no points', () => {
  const { shift, offer, finish, view, context, cafe } = testShift();
  context.bestOvenLevel = 4;
  for (let link = 0; link < 20; link++) {
    const dish = link % 2 ? 'donut' : 'coffee';
    shift.customers = [
      { character: 'bear', table: 0, phase: 'waiting', steps: 0, patience: 99, wanted: [dish], served: [] },
    ];
    offer(0, [dish]);
  }
  finish();
  expect(view().menu.receipt).toMatchObject({ score: 2000, bestChain: 20, coins: { chain: 2 * 9 } });
  expect(cafe.records.bestChain).toBe(20);
});
