import { DISH_IDS, type DishId } from './content/dishes';
import {
  ARRIVALS,
  BIG_ORDERS,
  FIRST_MENU,
  HUGE_ORDERS,
  ORDINARY_DAY,
  STAR_PERCENTS,
} from './content/ordinary-day';
import { starsFor } from './scoring';

/** Saves hold a score for each day, so this may only be raised. */
export const LAST_DAY = 999;

const { hours, openSteps, scoring } = ORDINARY_DAY;
const STEPS_PER_MINUTE = openSteps / (hours.closing - hours.opening);
const POSSIBLE_ARRIVALS = Math.ceil(
  (openSteps - ARRIVALS.quietMinutes * STEPS_PER_MINUTE) / ARRIVALS.everySteps,
);

export function menuOn(day: number): DishId[] {
  return DISH_IDS.slice(0, FIRST_MENU + day - 1);
}

export function newDishOn(day: number): DishId | null {
  return day === 1 ? null : (DISH_IDS[FIRST_MENU + day - 2] ?? null);
}

/** Big orders are spread evenly, not drawn by lot, so that every try at a day has the same perfect score. */
export function orderSizesOn(day: number): number[] {
  return Array.from(
    { length: POSSIBLE_ARRIVALS },
    (_, arrival) => dishesOrderedBy(day, arrival + 1) - dishesOrderedBy(day, arrival),
  );
}

function dishesOrderedBy(day: number, arrivals: number): number {
  const bigToday = countOn(day, BIG_ORDERS);
  const big = Math.round((arrivals * bigToday) / POSSIBLE_ARRIVALS);
  const huge = big === 0 ? 0 : Math.round((big * countOn(day, HUGE_ORDERS)) / bigToday);
  return arrivals + big + huge;
}

function countOn(day: number, { fromDay, atFirst, perDay, atMost }: typeof BIG_ORDERS): number {
  return day < fromDay ? 0 : Math.min(atMost, Math.floor(atFirst + perDay * (day - fromDay)));
}

export function starScoresOn(day: number): number[] {
  const perfect = dishesOrderedBy(day, POSSIBLE_ARRIVALS) * scoring.top;
  return STAR_PERCENTS.map((percent) => (perfect * percent) / 100);
}

export function starsOn(day: number, score: number): number {
  return starsFor(starScoresOn(day), score);
}

/** `bestScores` starts with day 1's. */
export function latestOpenDay(bestScores: number[]): number {
  const played = bestScores.length;
  const starred = played === 0 || starsOn(played, bestScores.at(-1) ?? 0) > 0;
  return Math.min(LAST_DAY, starred ? played + 1 : played);
}
