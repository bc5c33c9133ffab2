import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { sprinklesFor } from '../../../shared/kitchen/retirement';
import { testKitchen } from './test-kitchen';

describe('sprinkles', () => {
  it.each([
    ['0', 0],
    ['99999999.9', 0],
    ['1e8', 1],
    ['9999999999999', 9],
    ['1e13', 10],
    ['3.2e14', 20],
    ['1e18', 100],
    ['1e9999999', 1e12],
  ])('%s lifetime donuts earn %i', (donuts, sprinkles) => {
    expect(sprinklesFor(new Amount(donuts))).toBe(sprinkles);
  });

  it('turn over on the very donut', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 100_000 }), (sprinkles) => {
        const donuts = Amount.pow(sprinkles / 10, 5).times(1e13);
        expect([sprinklesFor(donuts.minus(1)), sprinklesFor(donuts)]).toEqual([sprinkles - 1, sprinkles]);
      }),
    );
  });
});

describe('retiring', () => {
  const ready = () =>
    testKitchen({
      donuts: 5e12,
      earned: 1e13,
      owned: { autoClicker: 150, multiplier: 50, oven: 5, fryer: 80 },
      upgrades: ['fryer-10'],
    });

  it('tells beforehand what it brings', () => {
    expect(ready().career().retirement).toMatchObject({
      gain: 10,
      bonus: 1,
      bonusAfter: 2,
      advised: true,
      untilNextSprinkle: '6105100000000',
    });
  });

  it('starts the Kitchen again, and keeps the sprinkles and the records', () => {
    const { act, saved, core, events } = ready();
    act({ type: 'retire' });
    expect(saved()).toMatchObject({
      branch: { sprinkles: 10, donutsMade: '10000000000000' },
      retirements: 1,
      bestOvenLevel: 5,
      lifetimeDonuts: '10000000000000',
    });
    expect(saved().branch.run).toEqual(testKitchen().saved().branch.run);
    expect(core()).toMatchObject({ clickValue: '2', donutsPerSecond: '0' });
    expect(events).toEqual([{ type: 'retired', sprinkles: 10 }]);
  });

  it('is refused until there is a sprinkle to gain', () => {
    const { act } = ready();
    act({ type: 'retire' });
    expect(() => act({ type: 'retire' })).toRefuse('noSprinklesToGain', { short: '6105100000000' });
  });
});

describe('perks', () => {
  it('cost sprinkles without lowering their bonus', () => {
    const { act, career } = testKitchen({ sprinkles: 10 });
    act({ type: 'buyPerk', perk: 'gold-watch' });
    expect(career().retirement).toMatchObject({ sprinkles: 10, unspent: 8, bonus: 2 });
    expect(() => act({ type: 'buyPerk', perk: 'gold-watch' })).toRefuse('perkOwned');
    expect(() => act({ type: 'buyPerk', perk: 'shopping-list' })).toRefuse('tooFewSprinkles', {
      price: 10,
      unspent: 8,
    });
  });

  it('give a head start at once, taking nothing away, and again in each new Kitchen', () => {
    const { act, kitchen } = testKitchen({
      sprinkles: 3,
      earned: 1e13,
      owned: { autoClicker: 40 },
    });
    act({ type: 'buyPerk', perk: 'spare-keys' });
    expect(kitchen.branch.run.core).toMatchObject({ autoClickers: 40, multipliers: 25 });
    act({ type: 'retire' });
    expect(kitchen.branch.run.core).toMatchObject({ autoClickers: 25, multipliers: 25 });
  });

  it('can make room in the oven', () => {
    expect(testKitchen({ sprinkles: 150, perks: ['oven-shelf'] }).career().oven.room).toBe(27);
  });

  it('are shown when within reach, with two more teased', () => {
    const { perks } = testKitchen({ sprinkles: 4, perks: ['gold-watch'] }).career().retirement;
    expect(perks).toEqual([
      { id: 'gold-watch', owned: true, affordable: false, locked: false },
      { id: 'spare-keys', owned: false, affordable: false, locked: false },
      { id: 'slippers', owned: false, affordable: false, locked: true },
      { id: 'shopping-list', owned: false, affordable: false, locked: true },
    ]);
  });
});
