import { POSSIBLE_ARRIVALS } from './clock';
import { DISH_IDS, type DishId } from './content/dishes';
import { TOP_SCORE } from './scoring';

/** Saves hold a score for each day, so this may only be raised. */
export const LAST_DAY = 999;
export const LARGEST_ORDER = 3;
const FIRST_MENU = 3;
const STAR_PERCENTS = [20, 45, 70];

/** How many of a shift's orders have two dishes or more, and how many of those have three. */
const BIG_ORDERS = { fromDay: 4, atFirst: 4, perDay: 0.5, atMost: 24 };
const HUGE_ORDERS = { fromDay: 8, atFirst: 2, perDay: 0.25, atMost: 12 };

export function menuOn(day: number): DishId[] {
  return DISH_IDS.slice(0, FIRST_MENU + day - 1);
}

export function newDishOn(day: number): DishId | null {
  return day === 1 ? null : (DISH_IDS[FIRST_MENU + day - 2] ?? null);
}

export function largestOrderOn(day: number): number {
  return 1 + [BIG_ORDERS, HUGE_ORDERS].filter(({ fromDay }) => day >= fromDay).length;
}

/** Big orders are spread evenly, not drawn by lot, so that every try at a day has the same perfect score. */
export function orderSize(day: number, arrival: number): number {
  return dishesOrderedBy(day, arrival + 1) - dishesOrderedBy(day, arrival);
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

/** The scores that earn one, two and three stars. */
export function starScores(day: number): number[] {
  const perfect = dishesOrderedBy(day, POSSIBLE_ARRIVALS) * TOP_SCORE;
  return STAR_PERCENTS.map((percent) => (perfect * percent) / 100);
}

export function starsFor(day: number, score: number): number {
  return starScores(day).filter((needed) => score >= needed).length;
}

/** `bestScores` starts with day 1's. */
export function latestOpenDay(bestScores: number[]): number {
  const played = bestScores.length;
  const starred = played === 0 || starsFor(played, bestScores.at(-1) ?? 0) > 0;
  return Math.min(LAST_DAY, starred ? played + 1 : played);
}
