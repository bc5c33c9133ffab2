import { memoizeByObject } from '../basics/memoize';
import { Refusal } from '../basics/refusal';
import { ITEMS } from './content/items';
import type { Upgrade } from './content/upgrade';
import { UPGRADE_BY_ID, UPGRADES } from './content/upgrades';
import { priceOfUpgrade, roughPriceOf } from './prices';
import type { Setup } from './production';
import { spendDonuts } from './shop';
import type { Kitchen } from './state';

const CHEAPEST_FIRST = UPGRADES.toSorted((one, other) => roughPriceOf(one) - roughPriceOf(other));

/** Those that this Kitchen could still come to own, cheapest first. */
export const upgradesLeft = memoizeByObject((setup: Setup) => {
  const owned = new Set(setup.upgrades);
  return CHEAPEST_FIRST.filter(({ id, rival }) => !owned.has(id) && !(rival && owned.has(rival)));
});

export const upgradesOnSale = memoizeByObject((setup: Setup) =>
  upgradesLeft(setup).filter((upgrade) => isUnlocked(setup, upgrade)),
);

export function isUnlocked(setup: Setup, { needs: [count, item], townLevel = 1 }: Upgrade): boolean {
  return setup.counts[item] >= count && setup.townLevel >= townLevel;
}

/** What unlocks it, as an instruction. */
export function describeNeeds({ needs: [count, item], townLevel = 1 }: Upgrade): string {
  if (item !== 'oven') return `Own ${count} ${ITEMS[item].plural}`;
  return `Bring the oven to level ${count}${townLevel > 1 ? ` and the Town to level ${townLevel}` : ''}`;
}

export function buyUpgrade(kitchen: Kitchen, setup: Setup, id: string): void {
  const upgrade = UPGRADE_BY_ID.get(id);
  if (!upgrade) throw new Refusal('There is no such upgrade.');
  if (setup.upgrades.includes(id)) throw new Refusal(`You already have ${upgrade.name}.`);
  if (!upgradesLeft(setup).includes(upgrade)) {
    throw new Refusal(`You chose the other way. ${upgrade.name} comes round again when Fred retires.`);
  }
  if (!isUnlocked(setup, upgrade)) throw new Refusal(`${describeNeeds(upgrade)} first.`);
  spendDonuts(kitchen.branch.run.core, priceOfUpgrade(upgrade));
  kitchen.branch.run.upgrades.push(id);
}

/** Buys what it can, cheapest first, and returns their ids. A choice is always left to the player. */
export function buyAffordableUpgrades(kitchen: Kitchen, setup: Setup): string[] {
  const bought: string[] = [];
  for (const upgrade of upgradesOnSale(setup)) {
    if (kitchen.branch.run.core.donuts.lt(priceOfUpgrade(upgrade))) break;
    if (upgrade.rival) continue;
    buyUpgrade(kitchen, setup, upgrade.id);
    bought.push(upgrade.id);
  }
  return bought;
}
