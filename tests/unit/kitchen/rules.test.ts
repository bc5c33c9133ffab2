import { describe, expect, it } from 'vitest';
import { HOUR, SECOND } from '../../../shared/basics/time';
import { PERK_IDS } from '../../../shared/kitchen/content/perks';
import { HOME_RULES } from '../../../shared/kitchen/content/rules';
import { testKitchen } from './test-kitchen';

/** Fred's shed: two machines, cheap fryers that bring a friend, and an oven that never grows. */
const SHED = {
  ...HOME_RULES,
  machines: ['fryer', 'conveyor'],
  prices: { ...HOME_RULES.prices, fryer: { firstPrice: 1000, growth: 2 } },
  clicksPerSecond: { ...HOME_RULES.clicksPerSecond, fryer: 10 },
  oven: { firstRoom: 2, roomPerLevel: 0, topLevel: 0 },
  effects: [{ kind: 'hand', factor: 5 }],
  afterPurchase: [
    { kind: 'takeFromTill', percent: 50 },
    { kind: 'throwIn', item: 'fryer', gift: 'autoClicker' },
  ],
  goal: { measure: 'fryer', amount: 4 },
};

const sideBySide = (seed) => [testKitchen(seed), testKitchen(seed, SHED)];

describe('two Kitchens with different rules, side by side', () => {
  it('each keep their own prices, speeds and purchases, turn and turn about', () => {
    const both = sideBySide({ donuts: 101_000 });
    const each = (read) => both.map(read);
    expect(each(({ career }) => career().machines[0].price)).toEqual(['20000', '1000']);
    each(({ act }) => act({ type: 'buy', item: 'fryer' }));
    expect(each(({ donuts }) => donuts())).toEqual(['81000', '50000']);
    expect(each(({ career }) => career().machines[0].price)).toEqual(['23000', '2000']);
    expect(each(({ core }) => core().autoClickers.count)).toEqual([0, 1]);
    each(({ wait }) => wait(10 * SECOND));
    each(({ act }) => act({ type: 'click' }));
    expect(each(({ donuts }) => donuts())).toEqual(['81041', '50115']);
    expect(each(({ career }) => career().goalProgress)).toEqual([null, 0.25]);
  });

  it('offer only the machines and upgrades that exist in each', () => {
    const [home, shed] = sideBySide({ donuts: 1e15, owned: { fryer: 10 } });
    expect(shed.career().machines.map(({ id }) => id)).toEqual(['fryer', 'conveyor']);
    expect(
      shed
        .career()
        .locked.map(({ id }) => id)
        .join(),
    ).not.toMatch(/glazer/);
    expect(() => shed.act({ type: 'buy', item: 'glazer' })).toRefuse('atTheLimit');
    expect(() => shed.act({ type: 'buyUpgrade', upgrade: 'glazer-10' })).toRefuse('noSuchUpgrade');
    home.act({ type: 'buy', item: 'glazer' });
    const doubling = ({ career }) => career().upgrades.find(({ id }) => id === 'fryer-10').price;
    expect([home, shed].map(doubling)).toEqual(['351790', '2560000']);
  });

  it('have their own ovens, and the same core prices', () => {
    const [home, shed] = sideBySide({ donuts: 1e6, owned: { multiplier: 2 } });
    expect([home, shed].map(({ core }) => core().multipliers)).toMatchObject([
      { price: '12', full: false },
      { price: '12', full: true },
    ]);
    expect(() => shed.act({ type: 'buy', item: 'oven' })).toRefuse('biggestOven');
  });

  it('are each shopped for, and started again, within their own rules', () => {
    const both = sideBySide({ donuts: 1e12, earned: 1e30, sprinkles: 17_000, perks: [...PERK_IDS] });
    for (const { wait } of both) wait(HOUR);
    const [home, shed] = both.map(({ kitchen }) => kitchen.branch);
    expect(home.run.machines.glazer).toBeGreaterThan(0);
    expect(Object.keys(shed.run.machines)).toEqual(['fryer', 'conveyor']);
    for (const { act } of both) act({ type: 'retire' });
    expect([home.run.ovenLevel > 0, shed.run.ovenLevel, shed.run.machines.glazer]).toEqual([
      true,
      0,
      undefined,
    ]);
  });
});

it('follows a change of rules at once, with nothing to clear', () => {
  const { core, context } = testKitchen({ owned: { fryer: 1 } });
  expect(core().donutsPerSecond).toBe('4');
  context.rules = SHED;
  expect(core().donutsPerSecond).toBe('10');
});
