import { bakedIn, boostsAfter, timeToBake, type Boosts } from '../boosts';
import { timeUntilGrantsChange } from '../grants';
import { setupAhead, type Setup } from '../setup';
import type { Kitchen } from '../state';
import { planFor, timeUntilTrip } from './plan';
import { asDouble, priceOf, rateOf, setupAfter } from './purchases';
import { idOf, isShopping, savingFor } from './savings';

/** Far more than come between two ovens. It bounds the work when there is no goal to stop at. */
const MOST_STRETCHES = 600;

/** A time in which nothing is bought and no benefit changes, and the donuts in hand only rise. */
export interface Stretch {
  startsIn: number;
  setup: Setup;
  boosts: Boosts;
  donuts: number;
  donutsAtEnd: number;
}

/** How the donuts in hand will rise and fall if the player does nothing, until the auto-buyer reaches its goal. */
export function forecast(kitchen: Kitchen, setup: Setup): Stretch[] {
  const goal = savingFor(kitchen, setup);
  const shops = isShopping(kitchen, setup);
  const stretches: Stretch[] = [];
  let now = { startsIn: 0, setup, boosts: kitchen.boosts, donuts: kitchen.branch.run.core.donuts.toNumber() };
  let isOnTrip = false;

  while (stretches.length < MOST_STRETCHES) {
    const rate = rateOf(now.setup);
    const wanted = shops ? planFor(now.setup, goal, now.donuts) : null;
    const wait = wanted ? timeToBake(wanted.price - now.donuts, rate, now.boosts) : Infinity;
    const untilTrip: number =
      wait === 0 && isOnTrip ? 0 : timeUntilTrip(kitchen.timePlayed + now.startsIn, wait);
    const untilChange = timeUntilGrantsChange(kitchen, setup, now.startsIn);
    isOnTrip = untilTrip <= untilChange;
    const length = isOnTrip ? untilTrip : untilChange;
    // With nothing to be spent, a timetable that never ends must not make a wait look endless.
    if (!Number.isFinite(length) || (!shops && stretches.length === MOST_STRETCHES - 1))
      return [...stretches, { ...now, donutsAtEnd: Infinity }];

    const donuts = now.donuts + bakedIn(length, rate, now.boosts);
    stretches.push({ ...now, donutsAtEnd: donuts });
    now = { ...now, startsIn: now.startsIn + length, boosts: boostsAfter(now.boosts, length), donuts };
    if (length === untilChange) now.setup = setupAhead(kitchen, now.setup, now.startsIn);
    if (!isOnTrip) continue;

    const plan = planFor(now.setup, goal, donuts);
    if (!plan || plan.price > donuts) continue;
    if (goal && idOf(plan.purchase) === idOf(goal)) break;
    now.donuts -= asDouble(priceOf(now.setup, plan.purchase));
    now.setup = setupAfter(now.setup, plan.purchase);
  }
  return stretches;
}
