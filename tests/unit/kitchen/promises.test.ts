import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { sumOf } from '../../../shared/basics/lists';
import { DAY, SECOND } from '../../../shared/basics/time';
import { addUp, favourOf } from '../../../shared/game/benefits';
import { BULKS, MACHINE_IDS } from '../../../shared/kitchen/content/items';
import type { KitchenBenefit } from '../../../shared/kitchen/content/grants';
import { HOME_RULES } from '../../../shared/kitchen/content/rules';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { countsOf } from '../../../shared/kitchen/counts';
import { windowBenefits } from '../../../shared/recipes/window/benefits';
import { windows } from '../recipes/test-window';
import { testKitchen, type Seed } from './test-kitchen';

// What the Kitchen's screen promises is what happens.

const RUNS = { seed: 13, numRuns: 150 };
const count = (max: number) => fc.integer({ min: 0, max });

const seeds = fc.record({
  donuts: count(24).map((digits) => `3e${digits}`),
  earned: count(26).map((digits) => `7e${digits}`),
  owned: fc.record({
    autoClicker: fc.integer({ min: 1, max: 120 }),
    multiplier: fc.oneof(count(25), fc.constant(25)),
    ...Object.fromEntries(MACHINE_IDS.slice(0, 6).map((id) => [id, count(60)])),
  }),
  upgrades: fc.subarray(UPGRADES.filter(({ rival }) => !rival).map(({ id }) => id)),
  sprinkles: count(20),
  bulk: fc.constantFrom(...BULKS),
  boosts: fc.oneof(fc.constant({}), fc.record({ 'sugar-rush': fc.integer({ min: 1, max: 600_000 }) })),
});

const benefitLists = fc.oneof(
  fc.constant([]),
  windows.map(
    (onShow) =>
      addUp([...windowBenefits({ onShow, since: {}, recipesFound: 40 }), favourOf('child')]).kitchen,
  ),
);

function kitchenWith(seed: Seed, benefits: KitchenBenefit[]) {
  return testKitchen(structuredClone(seed), HOME_RULES, benefits);
}

type Kitchen = ReturnType<typeof testKitchen>;

function offerIn({ core, career }: Kitchen, pick: number, id?: string) {
  const { oven, machines, upgrades } = career();
  const offers = [core().autoClickers, core().multipliers, oven, ...machines, ...upgrades];
  const onSale = offers.filter(({ advice }) => advice);
  return id ? offers.find((offer) => offer.id === id)! : onSale[pick % onSale.length];
}

function buy({ act }: Kitchen, offer: ReturnType<typeof offerIn>): void {
  act('count' in offer ? { type: 'buy', item: offer.id } : { type: 'buyUpgrade', upgrade: offer.id });
}

function expectNear(promised: string, before: string, after: string): void {
  const error = new Amount(after).minus(before).minus(promised).abs();
  expect(error.div(after).toNumber()).toBeLessThan(1e-9);
}

it('charges the price shown, and adds what the tip says', () => {
  const property = fc.property(seeds, benefitLists, fc.nat(), (seed, benefits, pick) => {
    const test = kitchenWith(seed, benefits);
    const offer = offerIn(test, pick);
    if (!offer.affordable) {
      expect(() => buy(test, offer)).toRefuse('tooFewDonuts');
      return;
    }
    const before = test.core();
    buy(test, offer);
    const after = test.core();
    expect(after.donuts).toBe(new Amount(before.donuts).minus(offer.price).toString());
    expectNear(offer.advice!.addsPerSecond, before.donutsPerSecond, after.donutsPerSecond);
    expectNear(offer.advice!.addsPerClick, before.clickValue, after.clickValue);
  });
  fc.assert(property, RUNS);
});

it('can afford a thing when its countdown ends, and not before, with boosts, a shop window and the auto-buyer', () => {
  const property = fc.property(seeds, benefitLists, fc.nat(), fc.boolean(), (seed, benefits, pick, shops) => {
    const test = kitchenWith({ ...seed, bulk: 1, perks: shops ? ['shopping-list'] : [] }, benefits);
    const { id, advice } = offerIn(test, pick);
    const wait = Number(advice!.wait) * SECOND;
    fc.pre(wait > 2 && wait < 300 * DAY);
    test.wait(Math.ceil(wait) - 2);
    expect(offerIn(test, pick, id).affordable).toBe(false);
    test.wait(3);
    expect(offerIn(test, pick, id).affordable).toBe(true);
  });
  fc.assert(property, { ...RUNS, numRuns: 120 });
});

it('comes to the same closed as open, whatever is in the window', () => {
  const cuts = fc.array(fc.integer({ min: 1, max: DAY }), { minLength: 2, maxLength: 6 });
  const property = fc.property(seeds, benefitLists, cuts, fc.boolean(), (seed, benefits, lengths, shops) => {
    const start: Seed = { ...seed, perks: shops ? ['shopping-list'] : [] };
    const [open, closed] = [kitchenWith(start, benefits), kitchenWith(start, benefits)];
    for (const length of lengths) open.wait(length);
    closed.wait(sumOf(lengths, (length) => length));
    expect(countsOf(open.kitchen.branch.run)).toEqual(countsOf(closed.kitchen.branch.run));
    expect(open.kitchen.golden).toEqual(closed.kitchen.golden);
    expectNear('0', open.kitchen.lifetimeDonuts.toString(), closed.kitchen.lifetimeDonuts.toString());
  });
  fc.assert(property, { ...RUNS, numRuns: 40 });
});

it('gives the sprinkles and the bonus that retiring was said to', () => {
  const property = fc.property(seeds, (seed) => {
    const { act, career } = testKitchen(structuredClone(seed));
    const { gain, sprinkles, bonusAfter } = career().retirement;
    fc.pre(gain > 0);
    act({ type: 'retire' });
    expect(career().retirement).toMatchObject({ sprinkles: sprinkles + gain, bonus: bonusAfter });
  });
  fc.assert(property, RUNS);
});

it('says apart what an oven adds once its room is filled', () => {
  const test = testKitchen({ donuts: 1e9, owned: { autoClicker: 10, multiplier: 25 } });
  const { advice, onceFilled } = test.career().oven;
  const before = test.core().donutsPerSecond;
  expect([advice!.addsPerSecond, onceFilled!.multipliers]).toEqual(['0', 5]);
  test.act({ type: 'buy', item: 'oven' });
  const inHand = test.donuts();
  for (let bought = 0; bought < 5; bought++) test.act({ type: 'buy', item: 'multiplier' });
  expect(new Amount(inHand).minus(test.donuts()).toString()).toBe(onceFilled!.price);
  expectNear(onceFilled!.addsPerSecond, before, test.core().donutsPerSecond);
});
