import { NO_HOUSE_RULES } from '../house-rules';
import { CHARACTERS } from './characters';
import { FLOOR_PLANS } from './floor-plans';
import { STEPS_PER_SECOND } from './timing';

/** The part of its `DayRules` that every ordinary day shares. */
export const ORDINARY_DAY = {
  ...NO_HOUSE_RULES,
  floorPlan: FLOOR_PLANS.sixTables,
  hours: { opening: 8 * 60, closing: 15 * 60 },
  signSteps: 3 * STEPS_PER_SECOND,
  openSteps: 140 * STEPS_PER_SECOND,
  eatingSteps: 5 * STEPS_PER_SECOND,
  characters: CHARACTERS,
  favouriteOdds: 3,
  patienceTopUp: 0.4,
  pace: 330 / STEPS_PER_SECOND,
  scoring: { top: 100, topUntil: 5 * STEPS_PER_SECOND, lowest: 20, lowestFrom: 20 * STEPS_PER_SECOND },
  giftChance: 0.03,
};

/** The door opens on a steady beat, from opening time until the last minutes on the clock. */
export const ARRIVALS = { everySteps: 4 * STEPS_PER_SECOND, quietMinutes: 20 };

export const FIRST_MENU = 3;
/** Of a perfect score. */
export const STAR_PERCENTS = [20, 45, 70];

/** How many of a shift's orders have two dishes or more, and how many of those have three. */
export const BIG_ORDERS = { fromDay: 4, atFirst: 4, perDay: 0.5, atMost: 24 };
export const HUGE_ORDERS = { fromDay: 8, atFirst: 2, perDay: 0.25, atMost: 12 };

/** The chance that an order includes the special. Even those who will dislike it are curious. */
export const SPECIAL_ODDS = { suited: 0.6, others: 0.25 };

/** At every `tipEvery` links a chain earns a tip: one coin, then two, and so on up to the largest. */
export const CHAIN = { linksForRepeat: 2, tipEvery: 5, largestTip: 3 };

export const RELAXED_SLOWDOWN = 1.5;
