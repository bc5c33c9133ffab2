import { memoize, memoizeByObject } from '../basics/memoize';
import type { RecipeId } from '../recipes/content/recipes';
import { CHARACTER_IDS, type Character, type CharacterId } from './content/characters';
import type { DishId } from './content/dishes';
import type { FloorPlan } from './content/floor-plans';
import type { MenuItem } from './content/menu-items';
import { ARRIVALS, ORDINARY_DAY, RELAXED_SLOWDOWN, SPECIAL_ODDS } from './content/ordinary-day';
import { menuOn, newDishOn, orderSizesOn, starScoresOn } from './days';
import { withSpecialStation } from './fittings';
import type { Hours, HouseRules, Trimmings } from './house-rules';
import type { Scoring } from './scoring';
import type { Terms } from './terms';
import { weekRules } from './week-rules';

/** A customer comes in on this step of the shift, if a table is free. Several may share a step. */
export interface Arrival {
  step: number;
  orderSize: number;
  /** They are of a party, and not its first. */
  follows?: boolean;
}

/** All that can differ from one shift to another. It is never changed, so caches can be keyed on it. */
export interface DayRules extends HouseRules, Trimmings {
  floorPlan: FloorPlan;
  /** In the order of the counter's stations. */
  menu: readonly MenuItem[];
  /** It is on the menu too, and `odds` is the chance that an order includes it. */
  special: { recipe: RecipeId; odds: typeof SPECIAL_ODDS } | null;
  /** Shown on the OPEN sign. */
  newDish: DishId | null;
  /** Whether the floor names the keys, for a newcomer. */
  teaches: boolean;

  hours: Hours;
  /** The OPEN sign shows, and then the clock runs through its hours. */
  signSteps: number;
  openSteps: number;
  eatingSteps: number;

  arrivals: readonly Arrival[];
  /** Who comes in, in turn. */
  rotation: readonly CharacterId[];
  characters: Record<CharacterId, Character>;
  /** How many times as likely a favourite is to be ordered as any other dish. */
  favouriteOdds: number;
  /** The share of a customer's full patience that each dish gives back. */
  patienceTopUp: number;
  /** Whether a customer leaves once out of patience. */
  walkOuts: boolean;

  /** How far the player walks in one step. */
  pace: number;
  scoring: Scoring;
  /** For each delighted customer. */
  giftChance: number;
  /** The scores that earn one, two and three stars. */
  starScores: readonly number[];
}

/** A save holds no rules, only what they follow from. */
export interface RulesChoice {
  day?: number;
  /** A week's shift follows from these, whatever its day. */
  terms?: Terms | null | undefined;
  relaxed?: boolean;
  special?: RecipeId | null | undefined;
}

export function rulesOf({ day = 1, terms, relaxed = false, special }: RulesChoice): DayRules {
  const plain = terms ? rulesUnder(terms) : ordinaryRules(day);
  const rules = relaxed ? relaxedRules(plain) : plain;
  return special ? specialRules(rules)(special) : rules;
}

function rulesUnder({ floorPlan, event, tier, weekday, twists }: Terms): DayRules {
  return cachedWeekRules(floorPlan, event, tier, weekday, ...twists);
}

const cachedWeekRules = memoize(
  (
    floorPlan: Terms['floorPlan'],
    event: Terms['event'],
    tier: number,
    weekday: number,
    ...twists: Terms['twists']
  ) => weekRules({ floorPlan, event, tier, weekday, twists }),
);

const ordinaryRules = memoize((day: number): DayRules => {
  const first = (day - 1) % CHARACTER_IDS.length;
  return {
    ...ORDINARY_DAY,
    menu: menuOn(day),
    special: null,
    newDish: newDishOn(day),
    teaches: day === 1,
    arrivals: orderSizesOn(day).map((orderSize, beat) => ({
      step: ORDINARY_DAY.signSteps + beat * ARRIVALS.everySteps,
      orderSize,
    })),
    rotation: [...CHARACTER_IDS.slice(first), ...CHARACTER_IDS.slice(0, first)],
    walkOuts: true,
    starScores: starScoresOn(day),
  };
});

const relaxedRules = memoizeByObject((rules: DayRules): DayRules => {
  const slowed = (steps: number) => Math.round(steps * RELAXED_SLOWDOWN);
  return {
    ...rules,
    openSteps: slowed(rules.openSteps),
    arrivals: rules.arrivals.map((arrival) => ({
      ...arrival,
      step: rules.signSteps + slowed(arrival.step - rules.signSteps),
    })),
    walkOuts: false,
  };
});

const specialRules = memoizeByObject((rules: DayRules) =>
  memoize((recipe: RecipeId): DayRules => ({
    ...rules,
    floorPlan: withSpecialStation(rules.floorPlan),
    menu: [recipe, ...rules.menu],
    special: { recipe, odds: SPECIAL_ODDS },
  })),
);

export const largestOrder = memoizeByObject(({ arrivals, guests, doublePortions }: DayRules) =>
  Math.max(
    0,
    ...arrivals.map(({ orderSize }) => orderSize),
    ...guests.map(({ orderSize }) => orderSize + Number(doublePortions)),
  ),
);

/** How many dishes the player can carry, with a tray of their own that holds `traySize`. */
export function trayCapacity({ trayRoom }: DayRules, traySize: number): number {
  return Math.max(1, traySize + trayRoom);
}
