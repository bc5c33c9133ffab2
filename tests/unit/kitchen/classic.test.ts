import { expect, it } from 'vitest';
import * as z from 'zod';
import { Amount } from '../../../shared/basics/amount';
import { HOUR } from '../../../shared/basics/time';
import type { KitchenAction } from '../../../shared/kitchen/actions';
import { advanceClassic, applyClassicAction, viewClassic } from '../../../shared/kitchen/classic';
import { coreSchema, newCore } from '../../../shared/kitchen/state';
import { testKitchen } from './test-kitchen';

const ignore = () => {};

it('has no oven limit', () => {
  const core = { ...newCore(), donuts: new Amount(1e6) };
  for (let bought = 0; bought < 60; bought++)
    applyClassicAction(core, { type: 'buy', item: 'multiplier' }, ignore);
  expect(viewClassic(core).core.multipliers).toMatchObject({ count: 60, full: false, affordable: true });
});

it('shows, saves and loads a proper number with 5,000 Multipliers', () => {
  const core = { ...newCore(), multipliers: 5000 };
  applyClassicAction(core, { type: 'click' }, ignore);
  expect(viewClassic(core).core.donuts).toMatch(/^8\.058\d*e\+395$/);
  expect(coreSchema.parse(JSON.parse(JSON.stringify(z.encode(coreSchema, core))))).toEqual(core);
});

it('makes exactly 72,000 from 10 a second for 2 hours, cut into odd milliseconds', () => {
  const core = { ...newCore(), autoClickers: 10 };
  for (let left = 2 * HOUR; left > 0; left -= 997) advanceClassic(core, Math.min(left, 997));
  expect(core.donuts.toString()).toBe('72000');
});

it.each<[KitchenAction, string]>([
  [{ type: 'buy', item: 'autoClicker' }, 'tooFewDonuts'],
  [{ type: 'buy', item: 'fryer' }, 'notInClassic'],
  [{ type: 'setBulk', bulk: 10 }, 'notInClassic'],
  [{ type: 'retire' }, 'notInClassic'],
])('refuses %j and changes nothing', (action, reason) => {
  const core = { ...newCore(), donuts: new Amount(50) };
  expect(() => applyClassicAction(core, action, ignore)).toRefuse(reason);
  expect(core).toEqual({ ...newCore(), donuts: new Amount(50) });
});

it('shows the same numbers as a new Career, up to the full oven', () => {
  const core = newCore();
  const career = testKitchen();
  const both = (action: KitchenAction) => {
    applyClassicAction(core, action, ignore);
    career.act(action);
  };
  while (core.multipliers < 24) {
    both({ type: 'click', times: 7 });
    advanceClassic(core, 1234);
    career.wait(1234);
    const { core: shown } = viewClassic(core);
    const { autoClickers, multipliers, ...amounts } = career.core();
    expect({
      ...amounts,
      autoClickers: { ...autoClickers, advice: null },
      multipliers: { ...multipliers, advice: null },
    }).toEqual(shown);
    if (shown.autoClickers.affordable) both({ type: 'buy', item: 'autoClicker' });
    else if (shown.multipliers.affordable) both({ type: 'buy', item: 'multiplier' });
  }
  expect(core.autoClickers).toBeGreaterThan(3);
});
