import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import {
  BULKS,
  COUNT_LIMIT,
  ITEMS,
  OVEN,
  MACHINE_IDS,
  type ItemId,
} from '../../../shared/kitchen/content/items';
import { countOf } from '../../../shared/kitchen/counts';
import { priceOfMany, priceOfNext } from '../../../shared/kitchen/prices';
import { testKitchen } from './test-kitchen';

describe('bulk buying', () => {
  it('prices three Auto Clickers from none at 331', () => {
    expect(priceOfMany(ITEMS.autoClicker, 0, 3).toString()).toBe('331');
  });

  it.each([
    [464, 4],
    [463, 3],
  ])('lets %i donuts buy %i at Max', (donuts, quantity) => {
    const { act, kitchen, events } = testKitchen({ donuts, bulk: 'max' });
    act({ type: 'buy', item: 'autoClicker' });
    expect(kitchen.branch.run.core.autoClickers).toBe(quantity);
    expect(events).toEqual([{ type: 'bought', item: 'autoClicker', quantity }]);
  });

  it('buys all ten or none', () => {
    const { act, donuts } = testKitchen({ donuts: 1592 });
    act({ type: 'setBulk', bulk: 10 });
    expect(() => act({ type: 'buy', item: 'autoClicker' })).toRefuse('tooFewDonuts', {
      price: '1593',
      donuts: '1592',
    });
    expect(donuts()).toBe('1592');
  });

  it('shows the price of one at Max when none is affordable', () => {
    const { autoClickers } = testKitchen({ bulk: 'max' }).core();
    expect(autoClickers).toMatchObject({ quantity: 1, price: '100', affordable: false });
  });

  const items = fc.constantFrom<ItemId>('multiplier', 'autoClicker', ...MACHINE_IDS);
  /** Buys in bulk, then as many singly from the same start. */
  function buyBothWays(item: ItemId, owned: number, bulk: (typeof BULKS)[number], donuts: Amount) {
    const start = { donuts: donuts.toString(), owned: { oven: 50, [item]: owned } };
    const [together, singly] = [testKitchen({ ...start, bulk }), testKitchen(start)];
    together.act({ type: 'buy', item });
    while (countOf(singly.kitchen, item) < countOf(together.kitchen, item)) singly.act({ type: 'buy', item });
    return [together.kitchen.branch.run.core.donuts, singly.kitchen.branch.run.core.donuts] as const;
  }

  it('equals the same purchases made singly', () => {
    const spare = fc.double({ min: 1, max: 30, noNaN: true });
    fc.assert(
      fc.property(items, fc.nat(85), fc.constantFrom(...BULKS), spare, (item, owned, bulk, times) => {
        const donuts = priceOfMany(ITEMS[item], owned, bulk === 'max' ? 40 : bulk).times(times);
        const [together, singly] = buyBothWays(item, owned, bulk, donuts);
        expect(together.toString()).toBe(singly.toString());
      }),
      { numRuns: 300 },
    );
  });

  it('equals them to 30 digits once prices outgrow the 34 that are kept', () => {
    fc.assert(
      fc.property(
        fc.constantFrom('autoClicker', ...MACHINE_IDS),
        fc.integer({ min: 150, max: 3000 }),
        (item, owned) => {
          const donuts = priceOfMany(ITEMS[item], owned, 100).times(2);
          const [together, singly] = buyBothWays(item, owned, 100, donuts);
          expect(together.minus(singly).abs().div(donuts).toNumber()).toBeLessThan(1e-30);
        },
      ),
    );
  });

  it('never leaves enough for one more at Max, unless the oven is full', () => {
    const quantities = fc.integer({ min: 2, max: 200 });
    const nudge = fc.constantFrom(-1, -0.001, 0, 1, 1000);
    fc.assert(
      fc.property(items, fc.nat(240), quantities, nudge, (item, owned, quantity, off) => {
        const donuts = priceOfMany(ITEMS[item], owned, quantity).plus(off).toString();
        const { act, kitchen, core } = testKitchen({
          donuts,
          bulk: 'max',
          owned: { oven: 50, [item]: owned },
        });
        act({ type: 'buy', item });
        const isOvenFull = item === 'multiplier' && core().multipliers.full;
        expect(kitchen.branch.run.core.donuts.isNegative()).toBe(false);
        expect(
          isOvenFull || kitchen.branch.run.core.donuts.lt(priceOfNext(ITEMS[item], countOf(kitchen, item))),
        ).toBe(true);
      }),
      { numRuns: 500 },
    );
  });

  it('stops at the count limit however many donuts there are', () => {
    const { act, kitchen } = testKitchen({ donuts: '1e9000000', bulk: 'max' });
    act({ type: 'buy', item: 'planet' });
    expect(kitchen.branch.run.machines.planet).toBe(COUNT_LIMIT);
    expect(() => act({ type: 'buy', item: 'planet' })).toRefuse('atTheLimit');
  });
});

describe('the oven', () => {
  it('holds 25 Multipliers, and 5 more once upgraded', () => {
    const { act, core, career, kitchen } = testKitchen({ donuts: 1e6, bulk: 100 });
    act({ type: 'buy', item: 'multiplier' });
    expect(core().multipliers).toMatchObject({ count: 25, full: true, affordable: false, advice: null });
    expect(() => act({ type: 'buy', item: 'multiplier' })).toRefuse('ovenFull');

    expect(career().oven).toMatchObject({ count: 0, room: 25, quantity: 1, price: '50000' });
    act({ type: 'buy', item: 'oven' });
    expect(core().multipliers).toMatchObject({ full: false, quantity: 5 });
    expect([kitchen.branch.run.ovenLevel, kitchen.bestOvenLevel]).toEqual([1, 1]);
  });

  it('reads as full with far more Multipliers than it holds', () => {
    const { core, career } = testKitchen({ donuts: '1e400', owned: { multiplier: 5000, autoClicker: 1 } });
    expect(core().multipliers).toMatchObject({ count: 5000, full: true, affordable: false });
    expect(new Amount(core().clickValue).e).toBe(395);
    expect(career().oven.advice).toMatchObject({ addsPerSecond: '0', paybackSeconds: null });
  });

  it('has a top level', () => {
    const { act } = testKitchen({ donuts: '1e400', owned: { oven: OVEN.topLevel } });
    expect(() => act({ type: 'buy', item: 'oven' })).toRefuse('biggestOven');
  });
});

it('prices to the nearest donut, as whole-number arithmetic does, up to 33 digits', () => {
  for (let owned = 0n; owned < 740n; owned++) {
    const [top, bottom] = [100n * 11n ** owned, 10n ** owned];
    const nearest = (2n * top + bottom) / (2n * bottom);
    expect(priceOfNext(ITEMS.autoClicker, Number(owned)).toFixed()).toBe(String(nearest));
  }
});

it('charges 15% more for each machine', () => {
  expect([0, 1, 2].map((owned) => priceOfNext(ITEMS.fryer, owned).toNumber())).toEqual([
    20_000, 23_000, 26_450,
  ]);
});
