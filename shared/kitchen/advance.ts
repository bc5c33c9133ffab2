import type { Amount } from '../basics/amount';
import { addCapped } from '../basics/counting';
import { SECOND } from '../basics/time';
import { timeUntilTrip } from './auto-buyer/plan';
import { rateOf } from './auto-buyer/purchases';
import { goShopping, timeUntilShopping } from './auto-buyer/shopping';
import { boostsAfter, timeToBake, timeUntilBoostEnds } from './boosts';
import type { KitchenContext } from './context';
import { DonutMaker } from './donut-maker';
import { awaitGoldenDonuts } from './golden';
import { timeUntilGrantsChange } from './grants';
import { extendHistory } from './history';
import { clicksPerSecond, recordDonuts } from './production';
import { setupOf, type Setup } from './setup';
import type { Kitchen } from './state';

/**
 * The result is the same however the time is cut up, so a closed game earns what an open one does.
 * It stops early once the branch has made `mark` donuts, and returns the time left over.
 */
export function advanceKitchen(kitchen: Kitchen, ms: number, context: KitchenContext, mark?: Amount): number {
  let remaining = ms;
  let afterTrip: Setup | null = null;
  while (remaining > 0) {
    const setup: Setup = afterTrip ?? setupOf(kitchen, context);
    const untilMark = mark ? timeUntilMade(kitchen, setup, mark) : Infinity;
    const steady = Math.min(remaining, timeUntilGrantsChange(kitchen, context), untilMark);
    const untilTrip = timeUntilShopping(kitchen, setup);
    const isDue = untilTrip > 0 && untilTrip <= steady;
    const stretch = isDue ? untilTrip : steady;
    bake(kitchen, stretch, setup);
    awaitGoldenDonuts(kitchen, stretch, setup.output, context);
    afterTrip = isDue ? goShopping(kitchen, context) : null;
    remaining -= stretch;
    if (stretch === untilMark) break;
  }
  return remaining;
}

function timeUntilMade({ branch, boosts, timePlayed }: Kitchen, setup: Setup, mark: Amount): number {
  const wait = timeToBake(mark.minus(branch.donutsMade).toNumber(), rateOf(setup), boosts);
  return Number.isFinite(wait) ? timeUntilTrip(timePlayed, wait) : Infinity;
}

function bake(kitchen: Kitchen, ms: number, setup: Setup): void {
  const maker = new DonutMaker(kitchen.branch.run.core);
  for (let remaining = ms; remaining > 0;) {
    const stretch = Math.min(remaining, timeUntilBoostEnds(kitchen.boosts));
    recordDonuts(
      kitchen,
      maker.activateAutoClickers(stretch / SECOND, clicksPerSecond(setup, kitchen.boosts)),
    );
    kitchen.boosts = boostsAfter(kitchen.boosts, stretch);
    remaining -= stretch;
  }
  const since = kitchen.timePlayed;
  kitchen.timePlayed = addCapped(since, ms);
  kitchen.branch.run.timePlayed = addCapped(kitchen.branch.run.timePlayed, ms);
  extendHistory(kitchen, setup, since);
}
