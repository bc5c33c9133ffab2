import { describe, expect, it } from 'vitest';
import { HOME_RULES } from '../../../shared/kitchen/content/rules';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { priceOfNext, priceOfUpgrade } from '../../../shared/kitchen/prices';
import { setupOf } from '../../../shared/kitchen/setup';
import { upgradesLeft } from '../../../shared/kitchen/upgrades';
import { testKitchen, type Seed } from './test-kitchen';

describe('buying', () => {
  it('offers a doubling at ten owned, for five times the tenth’s price', () => {
    const { act, career, core } = testKitchen({ donuts: 1e9, owned: { fryer: 9 } });
    expect(() => act({ type: 'buyUpgrade', upgrade: 'fryer-10' })).toRefuse('upgradeLocked');
    act({ type: 'buy', item: 'fryer' });
    expect(career().upgrades).toMatchObject([
      { id: 'fryer-10', price: priceOfNext(HOME_RULES.prices.fryer, 9).times(5).toString() },
    ]);

    act({ type: 'buyUpgrade', upgrade: 'fryer-10' });
    expect(core().donutsPerSecond).toBe('80');
    expect(career()).toMatchObject({ upgrades: [], ownedUpgrades: ['fryer-10'] });
    expect(() => act({ type: 'buyUpgrade', upgrade: 'fryer-10' })).toRefuse('upgradeOwned');
  });

  it('lists upgrades in the order of their exact prices', () => {
    const { kitchen, context } = testKitchen();
    const byPrice = UPGRADES.toSorted((one, other) =>
      priceOfUpgrade(HOME_RULES, one).cmp(priceOfUpgrade(HOME_RULES, other)),
    );
    expect(upgradesLeft(setupOf(kitchen, context))).toEqual(byPrice);
  });

  it('closes one side of a choice when the other is bought', () => {
    const { act, career } = testKitchen({ donuts: 1e12, owned: { oven: 3 } });
    act({ type: 'buyUpgrade', upgrade: 'feet-up' });
    expect(career().upgrades.map(({ id }) => id)).toEqual(['cinnamon-recipe']);
    expect(() => act({ type: 'buyUpgrade', upgrade: 'sleeves-up' })).toRefuse('rivalOwned');
  });

  it('keeps the townsfolk’s flavours until the Town has grown', () => {
    const { act, context, kitchen } = testKitchen({ donuts: 1e20, owned: { oven: 7 } });
    expect(() => act({ type: 'buyUpgrade', upgrade: 'apple-recipe' })).toRefuse('upgradeLocked', {
      townLevel: 12,
    });
    context.townLevel = 12;
    act({ type: 'buyUpgrade', upgrade: 'apple-recipe' });
    expect(kitchen.branch.run.upgrades).toEqual(['apple-recipe']);
  });

  it('keeps Humble Pie until six wagers are won', () => {
    const { act, context, kitchen } = testKitchen({ donuts: 1e25, owned: { oven: 11 } });
    const buy = () => act({ type: 'buyUpgrade', upgrade: 'humble-pie-recipe' });
    context.wagersWon = 5;
    expect(buy).toRefuse('upgradeLocked', { wagersWon: 6 });
    context.wagersWon = 6;
    buy();
    expect(kitchen.branch.run.upgrades).toEqual(['humble-pie-recipe']);
  });

  it('buys all within reach at once, cheapest first, but makes no choice', () => {
    const { act, career, kitchen } = testKitchen({ donuts: 2e8, owned: { oven: 4, fryer: 25 } });
    expect(career().canBuyAll).toBe(true);
    act({ type: 'buyAllUpgrades' });
    expect(kitchen.branch.run.upgrades).toEqual([
      'fryer-10',
      'autoClicker-with-fryer',
      'fryer-25',
      'cinnamon-recipe',
    ]);
    expect(career()).toMatchObject({
      canBuyAll: false,
      upgrades: expect.arrayContaining([expect.objectContaining({ id: 'feet-up', affordable: true })]),
    });
    expect(() => act({ type: 'buyAllUpgrades' })).toRefuse('noUpgradeInReach');
  });
});

it.each<[string, Seed, perSecond: string, perClick: string]>([
  [
    'machines click as well',
    { owned: { autoClicker: 3, fryer: 2, glazer: 1, multiplier: 1 } },
    '37.2',
    '1.2',
  ],
  ['a flavour lifts everything', { owned: { fryer: 5 }, upgrades: ['cinnamon-recipe'] }, '21', '1.05'],
  [
    'a pairing counts the partner',
    { owned: { autoClicker: 10, fryer: 20 }, upgrades: ['autoClicker-with-fryer'] },
    '100',
    '1',
  ],
  [
    'an apprentice adds a share of later machines',
    { owned: { autoClicker: 7, fryer: 100, conveyor: 10 }, upgrades: ['fryer-apprentice'] },
    '1437',
    '1',
  ],
  [
    'hand upgrades leave machines alone',
    { owned: { fryer: 25 }, upgrades: ['floured-hands', 'wrist-flick'] },
    '100',
    '6',
  ],
  ['each sprinkle adds a tenth', { owned: { autoClicker: 10 }, sprinkles: 3 }, '13', '1.3'],
])('%s', (_, seed, perSecond, perClick) => {
  const { core, act, wait, donuts } = testKitchen(seed);
  expect(core()).toMatchObject({ donutsPerSecond: perSecond, clickValue: perClick });
  act({ type: 'click' });
  wait(1000);
  expect(Number(donuts())).toBe(Number((Number(perSecond) + Number(perClick)).toFixed(4)));
});

it('follows the Town’s bonus as it changes, with no noise from doubles', () => {
  const { core, context } = testKitchen({ owned: { autoClicker: 1 }, sprinkles: 1 });
  expect(core().donutsPerSecond).toBe('1.1');
  context.townBonus = 1.02;
  expect(core().donutsPerSecond).toBe('1.122');
});
