import { SECOND } from '../../basics/time';
import { curveOf } from '../prices';
import type { Setup } from '../setup';
import { roomFor } from '../shop';
import { asDouble, optionsIn, priceOf, rateOf, type Option, type Purchase } from './purchases';

/** Trips fall on the Career's own clock, so they are the same whether the game is open or closed. */
const TRIP_EVERY = 5 * SECOND;
/** Of the donuts in hand, the most that goes on several of one thing at once. */
const BULK_SHARE = 0.2;

export interface Plan {
  purchase: Purchase;
  /** The donuts to have in hand first. */
  price: number;
}

/**
 * The best thing that pays for itself before `goal` could be afforded, and so brings it nearer; or else the goal.
 * What is planned stays the plan until it can be afforded, so the trips before then can be skipped.
 */
export function planFor(setup: Setup, goal: Purchase | null, donuts: number): Plan | null {
  const goalPrice = goal ? asDouble(priceOf(setup, goal)) : Infinity;
  const rate = rateOf(setup);
  const best = goal
    ? optionsIn(setup).find((option) => option.price < repaidBefore(goalPrice, option, donuts, rate))
    : optionsIn(setup)[0];
  if (!best) return goal && { purchase: goal, price: goalPrice };
  const budget = Math.min(
    donuts * BULK_SHARE,
    goal ? repaidBefore(goalPrice, best, donuts, rate) : Number.MAX_VALUE,
  );
  return { purchase: inBulk(setup, best, budget), price: best.price };
}

/** What an option makes in the rest of the wait for the goal. */
function repaidBefore(goalPrice: number, { price, gain }: Option, donuts: number, rate: number): number {
  return (gain * (goalPrice - Math.max(donuts, price))) / rate;
}

function inBulk(setup: Setup, { purchase, price }: Option, budget: number): Purchase {
  if ('upgrade' in purchase || purchase.item === 'oven') return purchase;
  const { growth } = curveOf(setup.rules, purchase.item);
  const quantity = Math.floor(Math.log1p((budget / price) * (growth - 1)) / Math.log(growth));
  return { item: purchase.item, quantity: Math.max(1, Math.min(quantity, roomFor(setup, purchase.item))) };
}

/** From `now` on the Career's clock until the first trip that is at least `wait` away, and not this very moment. */
export function timeUntilTrip(now: number, wait: number): number {
  return Math.ceil((now + Math.max(wait, 1)) / TRIP_EVERY) * TRIP_EVERY - now;
}
