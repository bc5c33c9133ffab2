import { Amount } from '../basics/amount';
import { SECOND } from '../basics/time';
import { PRODUCER_IDS, type ItemId } from './content/items';
import type { KitchenContext } from './context';
import { countOf } from './counts';
import { curveOf, mostAffordable } from './prices';
import { setupOf, type Setup } from './setup';
import { buyItem, roomFor } from './shop';
import type { Kitchen } from './state';
import { buyAffordableUpgrades } from './upgrades';

const TRIP_EVERY = 5 * SECOND;
const MOST_TRIPS_AT_ONCE = 6;
// Spending only this much on each producer lets donuts pile up for the next oven or upgrade.
const PRODUCER_BUDGET = 0.1;

/** How many times the auto-buyer shops in the next `ms`. However long that is, it is a handful. */
export function tripsDue(kitchen: Kitchen, ms: number, context: KitchenContext): number {
  if (!kitchen.autoBuyerOn || !setupOf(kitchen, context).output.tuning.autoBuyer) return 0;
  return Math.min(Math.floor(((kitchen.timePlayed % TRIP_EVERY) + ms) / TRIP_EVERY), MOST_TRIPS_AT_ONCE);
}

export function goShopping(kitchen: Kitchen, context: KitchenContext): void {
  buyUpTo(kitchen, setupOf(kitchen, context), 'oven', kitchen.branch.run.core.donuts);
  // A bigger oven changes the room for Multipliers, so look again.
  const setup = setupOf(kitchen, context);
  buyUpTo(kitchen, setup, 'multiplier', kitchen.branch.run.core.donuts);
  buyAffordableUpgrades(kitchen, setup);
  const budget = kitchen.branch.run.core.donuts.times(PRODUCER_BUDGET);
  for (const producer of PRODUCER_IDS) buyUpTo(kitchen, setup, producer, budget);
}

function buyUpTo(kitchen: Kitchen, setup: Setup, item: ItemId, budget: Amount): void {
  const quantity = mostAffordable(
    curveOf(setup.rules, item),
    countOf(kitchen, item),
    Amount.min(budget, kitchen.branch.run.core.donuts),
    roomFor(setup, item),
  );
  if (quantity > 0) buyItem(kitchen, setup, item, quantity);
}
