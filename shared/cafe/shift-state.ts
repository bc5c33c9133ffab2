import * as z from 'zod';
import { countSchema } from '../basics/schemas';
import { RECIPE_IDS } from '../recipes/content/recipes';
import { CHARACTER_IDS } from './content/characters';
import { MENU_ITEMS } from './content/menu-items';
import { ROOM } from './content/room';
import { STRIDE_STEPS } from './content/timing';
import type { DayRules } from './day-rules';
import { LAST_DAY } from './days';
import { ROLES } from './house-rules';
import { FACINGS } from './movement';
import { termsSchema } from './terms';

export const MOST_ERRANDS = 6;
/** Far above any shift's, so that a best score outlives a change to the clock or the scoring. */
export const HIGHEST_SCORE = 1_000_000;
export const WALK_CYCLE_STEPS = 2 * STRIDE_STEPS;

export const scoreSchema = countSchema.max(HIGHEST_SCORE);
export const daySchema = z.int().min(1).max(LAST_DAY);
const dishSchema = z.enum(MENU_ITEMS);
const dishesSchema = z.array(dishSchema);
const point = { x: z.number().min(0).max(ROOM.width), y: z.number().min(0).max(ROOM.height) };

/** Something to walk to, and to use on arriving. */
export const targetSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('counter'), dish: dishSchema }),
  z.strictObject({ type: z.literal('table'), table: countSchema }),
  // The first bin, unless another is named.
  z.strictObject({ type: z.literal('bin'), bin: countSchema.optional() }),
  z.strictObject({ type: z.literal('glazer') }),
  z.strictObject({ type: z.literal('floor'), ...point }),
]);
export type Target = z.output<typeof targetSchema>;

const playerSchema = z.object({
  ...point,
  facing: z.enum(FACINGS),
  /** Steps into the walk cycle; 0 when standing still. */
  walking: countSchema.max(WALK_CYCLE_STEPS),
  tray: dishesSchema,
  /** Also on the tray, and still to be glazed. */
  plain: dishesSchema.optional(),
  /** On skates: the heading that they are still rolling along, and the steps spent stopping at an errand. */
  drift: z.object({ x: z.number().min(-1).max(1), y: z.number().min(-1).max(1) }).optional(),
  skidded: countSchema.optional(),
  /** What has been clicked and not yet reached, and the way to the first of them. */
  errands: z.array(targetSchema).max(MOST_ERRANDS),
  route: z.array(z.object(point)),
});
export type Player = z.output<typeof playerSchema>;

const customerSchema = z.object({
  character: z.enum(CHARACTER_IDS),
  table: countSchema,
  phase: z.enum(['entering', 'waiting', 'eating', 'leaving']),
  /** Since this phase began. */
  steps: countSchema,
  /** Steps left before they walk out. */
  patience: countSchema,
  wanted: dishesSchema,
  served: dishesSchema,
  role: z.enum(ROLES).optional(),
  /** Their order is hidden until the player asks. */
  unasked: z.literal(true).optional(),
  /** They have yet to order, because of the busker. */
  listening: z.literal(true).optional(),
  /** They have yet to change their mind. */
  fickle: z.literal(true).optional(),
  /** Whether a second helping is to come, or is what they have now ordered. */
  seconds: z.enum(['due', 'ordered']).optional(),
  /** The table that they are dancing from, while `entering`. */
  from: countSchema.optional(),
});
export type Customer = z.output<typeof customerSchema>;

const tallySchema = z.object({
  score: scoreSchema,
  arrivals: countSchema,
  dishes: countSchema,
  /** Customers who got their whole order, and those who got it at the top score. */
  served: countSchema,
  delighted: countSchema,
  walkOuts: countSchema,
  gifts: countSchema,
  /** Customers delighted in a row. */
  streak: countSchema,
  bestStreak: countSchema,
  /** In coins, once a special has been served. */
  specialTips: countSchema.optional(),
  /** The links in the present chain and in the longest, and the tips that chains have earned, before the rate. */
  chain: countSchema.optional(),
  bestChain: countSchema.optional(),
  chainTips: countSchema.optional(),
  /** The day's guests who have come in, and those who got their whole order. */
  guests: countSchema.optional(),
  guestsServed: countSchema.optional(),
  /** Second helpings ordered. */
  seconds: countSchema.optional(),
});
export type Tally = z.output<typeof tallySchema>;

/** A shift's shape. What depends on its rules is checked in shift-checks.ts. */
export const shiftSchema = z.object({
  day: daySchema,
  relaxed: z.boolean(),
  special: z.enum(RECIPE_IDS).optional(),
  /** In a week. `day` then means nothing. */
  terms: termsSchema.optional(),
  paused: z.boolean(),
  steps: countSchema,
  player: playerSchema,
  customers: z.array(customerSchema),
  tally: tallySchema,
  /** The latest dishes served, the last of them last. */
  lately: dishesSchema.optional(),
  /** Each dish that has been started: the step on which it is ready, and the portions left. */
  pots: z.partialRecord(dishSchema, z.object({ readyAt: countSchema, portions: z.int().min(1) })).optional(),
  stamps: z.partialRecord(z.enum(CHARACTER_IDS), countSchema).optional(),
  /** The dish that the cat is sitting in front of. */
  cat: dishSchema.optional(),
  /** What the party now coming in is having. */
  partyDish: dishSchema.optional(),
});
export type Shift = z.output<typeof shiftSchema>;

export function newShift(
  choice: Pick<Shift, 'day' | 'relaxed' | 'special' | 'terms'>,
  { floorPlan }: DayRules,
): Shift {
  return {
    ...choice,
    paused: false,
    steps: 0,
    player: { ...floorPlan.start, facing: 'down', walking: 0, tray: [], errands: [], route: [] },
    customers: [],
    tally: {
      score: 0,
      arrivals: 0,
      dishes: 0,
      served: 0,
      delighted: 0,
      walkOuts: 0,
      gifts: 0,
      streak: 0,
      bestStreak: 0,
    },
  };
}
