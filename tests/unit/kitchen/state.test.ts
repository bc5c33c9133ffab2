import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../../../shared/basics/refusal';
import { DAY } from '../../../shared/basics/time';
import { kitchenActionSchema, type KitchenAction } from '../../../shared/kitchen/actions';
import { BULKS, COUNT_LIMIT, ITEM_IDS, OVEN } from '../../../shared/kitchen/content/items';
import { PERK_IDS, SPRINKLES } from '../../../shared/kitchen/content/perks';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { kitchenSchema } from '../../../shared/kitchen/state';
import { lateKitchen } from '../../balance/late-kitchen';
import { testKitchen, type Seed } from './test-kitchen';

it.each([
  ['too many of a machine', { machines: { fryer: COUNT_LIMIT + 1 } }],
  ['an unknown machine', { machines: { toaster: 1 } }],
  ['an unknown upgrade', { upgrades: ['toaster-10'] }],
  ['an upgrade twice', { upgrades: ['fryer-10', 'fryer-10'] }],
  ['both sides of a choice', { upgrades: ['feet-up', 'sleeves-up'] }],
  ['seven golden donuts', { golden: { waiting: 7, dueIn: 1, caught: 0 } }],
  ['a golden donut due in a year', { golden: { waiting: 0, dueIn: 365 * DAY, caught: 0 } }],
  ['the same half-and-half donut twice', { splitDonuts: ['ring-or-hole', 'ring-or-hole'] }],
  ['an endless boost', { boosts: { 'sugar-rush': 2 * DAY } }],
  ['an oven beyond the top level', { ovenLevel: OVEN.topLevel + 1 }],
])('refuses a save with %s', (_, fault) => {
  const good = testKitchen().saved();
  expect(kitchenSchema.safeParse(good).success).toBe(true);
  const [field] = Object.keys(fault);
  Object.assign(field in good ? good : good.branch.run, fault);
  expect(kitchenSchema.safeParse(good).success).toBe(false);
});

it.each([
  { type: 'click', times: 0 },
  { type: 'click', times: 1.5 },
  { type: 'click', times: 1e6 },
  { type: 'buy', item: 'toaster' },
  { type: 'buy', item: 'fryer', price: 0 },
  { type: 'setBulk', bulk: -1 },
])('refuses the action %j', (action) => {
  expect(kitchenActionSchema.safeParse(action).success).toBe(false);
});

const actions: fc.Arbitrary<KitchenAction> = fc.oneof(
  fc
    .constantFrom(...(['click', 'buyAllUpgrades', 'catchGolden', 'retire'] as const))
    .map((type) => ({ type })),
  fc.constantFrom(...ITEM_IDS).map((item) => ({ type: 'buy' as const, item })),
  fc.constantFrom(...BULKS).map((bulk) => ({ type: 'setBulk' as const, bulk })),
  fc.constantFrom(...UPGRADES).map(({ id }) => ({ type: 'buyUpgrade' as const, upgrade: id })),
  fc.constantFrom(...PERK_IDS).map((perk) => ({ type: 'buyPerk' as const, perk })),
  fc.boolean().map((on) => ({ type: 'setAutoBuyer' as const, on })),
);

const atEveryLimit = (): Seed => ({
  ...lateKitchen(),
  donuts: '9e9999998',
  earned: '9e9999998',
  owned: Object.fromEntries(ITEM_IDS.map((item) => [item, item === 'oven' ? OVEN.topLevel : COUNT_LIMIT])),
  sprinkles: SPRINKLES.limit - 1,
  clicks: Number.MAX_SAFE_INTEGER,
  timePlayed: Number.MAX_SAFE_INTEGER,
});

it.each<[string, () => Seed]>([
  ['a new Kitchen', () => ({ owned: { autoClicker: 1 } })],
  ['a late one', lateKitchen],
  ['a windfall', () => ({ donuts: '1e400', owned: { multiplier: 5000 } })],
  ['one at every limit', atEveryLimit],
])('from %s, any play can be saved and shown, and a refusal changes nothing', (_, start) => {
  const steps = fc.array(fc.oneof({ arbitrary: actions, weight: 3 }, fc.nat(365 * DAY)), {
    minLength: 10,
    maxLength: 30,
  });
  fc.assert(
    fc.property(steps, (played) => {
      const { act, wait, saved, core, career, kitchen } = testKitchen(start());
      for (const step of played) {
        const before = saved();
        try {
          if (typeof step === 'number') wait(step);
          else act(step);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          expect(saved()).toEqual(before);
        }
      }
      expect(kitchenSchema.parse(JSON.parse(JSON.stringify(saved())))).toEqual(kitchen);
      const view = { core: core(), career: career() };
      expect(JSON.parse(JSON.stringify(view))).toEqual(view);
      expect(JSON.stringify(view)).not.toMatch(/NaN|Infinity|"-/);
    }),
    { numRuns: 25 },
  );
});
