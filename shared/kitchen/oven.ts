import { ITEMS } from './content/items';
import type { KitchenContext } from './context';
import { priceOfMany } from './prices';
import { setupOf } from './setup';
import type { Kitchen } from './state';

/** When room that was lent is taken back, the Multipliers that no longer fit go back to the shop, at their price. */
export function fitOven(kitchen: Kitchen, context: KitchenContext): void {
  const { core } = kitchen.branch.run;
  const { ovenRoom } = setupOf(kitchen, context);
  if (core.multipliers <= ovenRoom) return;
  core.donuts = core.donuts.plus(priceOfMany(ITEMS.multiplier, ovenRoom, core.multipliers - ovenRoom));
  core.multipliers = ovenRoom;
}
