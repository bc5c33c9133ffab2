import { timeToBake } from '../boosts';
import type { KitchenContext } from '../context';
import { setupOf, type Setup } from '../setup';
import { buyItem } from '../shop';
import type { Kitchen } from '../state';
import { buyUpgrade } from '../upgrades';
import { planFor, timeUntilTrip } from './plan';
import { priceOf, rateOf } from './purchases';
import { isShopping, savingFor } from './savings';

/** Milliseconds until the next trip on which there is anything to buy. */
export function timeUntilShopping(kitchen: Kitchen, setup: Setup): number {
  if (!isShopping(kitchen, setup)) return Infinity;
  const donuts = kitchen.branch.run.core.donuts.toNumber();
  const plan = planFor(setup, savingFor(kitchen, setup), donuts);
  if (!plan || !Number.isFinite(plan.price)) return Infinity;
  return timeUntilTrip(kitchen.timePlayed, timeToBake(plan.price - donuts, rateOf(setup), kitchen.boosts));
}

/** Returns the Kitchen's setup afterwards. */
export function goShopping(kitchen: Kitchen, context: KitchenContext): Setup {
  for (;;) {
    const setup = setupOf(kitchen, context);
    const { donuts } = kitchen.branch.run.core;
    const inHand = donuts.toNumber();
    const plan = planFor(setup, savingFor(kitchen, setup), inHand);
    if (!plan || plan.price > inHand || priceOf(setup, plan.purchase).gt(donuts)) return setup;
    const { purchase } = plan;
    if ('upgrade' in purchase) buyUpgrade(kitchen, setup, purchase.upgrade.id);
    else buyItem(kitchen, setup, purchase.item, purchase.quantity);
  }
}
