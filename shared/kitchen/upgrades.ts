import { memoizeByObject } from '../basics/memoize';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import type { Rules } from './content/rules';
import type { Upgrade } from './content/upgrade';
import { UPGRADE_BY_ID, UPGRADES } from './content/upgrades';
import { priceOfUpgrade, roughPriceOf } from './prices';
import type { Setup } from './setup';
import { exists, followPurchase } from './shop';
import type { Kitchen } from './state';
import { spendDonuts } from './till';
import { whyLocked, type Unmet } from './words/needs';

/** Those that exist under these rules, cheapest first. */
const upgradesUnder = memoizeByObject((rules: Rules) =>
  UPGRADES.filter(({ needs: [, item] }) => exists(rules, item)).sort(
    (one, other) => roughPriceOf(rules, one) - roughPriceOf(rules, other),
  ),
);

/** Those that this Kitchen could still come to own, cheapest first. */
export function upgradesLeft({ rules, upgrades }: Setup): Upgrade[] {
  return leftUnder(rules)(upgrades);
}

const leftUnder = memoizeByObject((rules: Rules) =>
  memoizeByObject((upgrades: readonly string[]) => {
    const owned = new Set(upgrades);
    return upgradesUnder(rules).filter(({ id, rival }) => !owned.has(id) && !(rival && owned.has(rival)));
  }),
);

export const upgradesOnSale = memoizeByObject((setup: Setup) =>
  upgradesLeft(setup).filter((upgrade) => isUnlocked(setup, upgrade)),
);

export function isUnlocked(
  setup: Setup,
  { needs: [count, item], townLevel = 1, wagersWon = 0 }: Upgrade,
): boolean {
  return setup.counts[item] >= count && setup.townLevel >= townLevel && setup.wagersWon >= wagersWon;
}

export function unmetNeeds(setup: Setup, { needs, townLevel = 1, wagersWon = 0 }: Upgrade): Unmet {
  const [count, item] = needs;
  return {
    ...(setup.counts[item] < count && { needs }),
    ...(setup.townLevel < townLevel && { townLevel }),
    ...(setup.wagersWon < wagersWon && { wagersWon }),
  };
}

export function buyUpgrade(kitchen: Kitchen, setup: Setup, id: string): void {
  const upgrade = UPGRADE_BY_ID.get(id);
  if (!upgrade || !upgradesUnder(setup.rules).includes(upgrade))
    throw new Refusal('noSuchUpgrade', msg('There is no such upgrade.'));
  const { name } = upgrade;
  if (setup.upgrades.includes(id))
    throw new Refusal('upgradeOwned', msg('You already have {name}.', { name }));
  if (!upgradesLeft(setup).includes(upgrade)) {
    throw new Refusal(
      'rivalOwned',
      msg('You chose the other way. {name} comes round again when Fred retires.', { name }),
    );
  }
  if (!isUnlocked(setup, upgrade)) throw new Refusal('upgradeLocked', whyLocked(unmetNeeds(setup, upgrade)));
  spendDonuts(kitchen.branch.run.core, priceOfUpgrade(setup.rules, upgrade));
  kitchen.branch.run.upgrades.push(id);
  followPurchase(kitchen, setup, id, 1);
}

/** Whether `buyAffordableUpgrades` would buy any. */
export function canBuyAnUpgrade(kitchen: Kitchen, setup: Setup): boolean {
  const cheapest = upgradesOnSale(setup).find(({ rival }) => !rival);
  return cheapest !== undefined && kitchen.branch.run.core.donuts.gte(priceOfUpgrade(setup.rules, cheapest));
}

/** Buys what it can, cheapest first, and returns their ids. A choice is always left to the player. */
export function buyAffordableUpgrades(kitchen: Kitchen, setup: Setup): string[] {
  const bought: string[] = [];
  for (const upgrade of upgradesOnSale(setup)) {
    if (kitchen.branch.run.core.donuts.lt(priceOfUpgrade(setup.rules, upgrade))) break;
    if (upgrade.rival) continue;
    buyUpgrade(kitchen, setup, upgrade.id);
    bought.push(upgrade.id);
  }
  return bought;
}
