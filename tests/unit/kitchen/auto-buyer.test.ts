import { expect, it } from 'vitest';
import { DAY, HOUR, SECOND } from '../../../shared/basics/time';
import { tripsDue } from '../../../shared/kitchen/auto-buyer';
import { testKitchen, type Seed } from './test-kitchen';

const withPerk = (seed: Seed) => testKitchen({ sprinkles: 10, perks: ['shopping-list'], ...seed });

it('shops every five seconds, and tells nobody', () => {
  const { wait, kitchen, events } = withPerk({ donuts: 1e5 });
  wait(4999);
  expect(kitchen.branch.run.core.multipliers).toBe(0);
  wait(1);
  expect([kitchen.branch.run.ovenLevel, kitchen.branch.run.core.multipliers]).toEqual([1, 30]);
  expect(kitchen.branch.run.core.autoClickers).toBeGreaterThan(0);
  expect(events).toEqual([]);
});

it('builds a Kitchen up overnight, and leaves each choice to the player', () => {
  const { wait, kitchen, career } = withPerk({ owned: { autoClicker: 25, multiplier: 25 } });
  wait(8 * HOUR);
  expect(kitchen.branch.run.machines.conveyor).toBeGreaterThan(10);
  expect(kitchen.branch.run.upgrades).toContain('glazer-25');
  expect(career().upgrades.map(({ id }) => id)).toEqual(expect.arrayContaining(['sleeves-up', 'feet-up']));
});

it('shops no more often in a year than in an hour', () => {
  const { kitchen, context } = withPerk({});
  expect([12 * SECOND, HOUR, 365 * DAY].map((ms) => tripsDue(kitchen, ms, context))).toEqual([2, 6, 6]);
});

it('can be switched off', () => {
  const { act, wait, donuts, career } = withPerk({ donuts: 1e5 });
  act({ type: 'setAutoBuyer', on: false });
  wait(HOUR);
  expect([donuts(), career().retirement.autoBuyer]).toEqual(['100000', false]);
});

it('does nothing without its perk', () => {
  const { act, wait, donuts, career } = testKitchen({ donuts: 1e5 });
  expect(() => act({ type: 'setAutoBuyer', on: true })).toRefuse('noAutoBuyer');
  wait(HOUR);
  expect([donuts(), career().retirement.autoBuyer]).toEqual(['100000', null]);
});
