import * as z from 'zod';
import { fault } from '../basics/parse';
import { newRandom, randomSeed, type Random } from '../basics/random';
import { amountSchema, countSchema, millisecondsSchema, momentSchema, randomSchema } from '../basics/schemas';
import { branchesSchema } from '../branches/state';
import { cafeSchema, newCafe } from '../cafe/state';
import { commissionsSchema } from '../commissions/state';
import { districtsSchema } from '../districts/state';
import { coreSchema, kitchenSchema, newCore, newKitchen } from '../kitchen/state';
import { landmarksSchema } from '../landmarks/state';
import { recipesSchema } from '../recipes/state';
import { regularsSchema } from '../regulars/state';
import { lineageSchema, newLineage } from '../sync/lineage';
import { surprisesSchema } from '../surprises/state';
import { msg } from '../text/phrase';
import { newTown, townSchema } from '../town/state';
import { wagersSchema } from '../wagers/state';
import { weeksSchema } from '../weeks/state';
import { clockSchema, newClock } from './clock';
import { RULE_SETS } from './content/places';
import { SYSTEM_IDS } from './content/systems';

/** Enough for the first Garage. */
const STARTING_COINS = 100;

const idsSchema = z.array(z.string().max(100)).max(5000);

const careerSchema = z
  .object({
    kitchen: kitchenSchema,
    cafe: cafeSchema,
    town: townSchema,
    /** When each system was met, on the Career's clock. Its state is null until then. */
    metAt: z.partialRecord(z.enum(SYSTEM_IDS), millisecondsSchema),
    recipes: recipesSchema.nullable(),
    regulars: regularsSchema.nullable(),
    wagers: wagersSchema.nullable(),
    districts: districtsSchema.nullable(),
    weeks: weeksSchema.nullable(),
    commissions: commissionsSchema.nullable(),
    landmarks: landmarksSchema.nullable(),
    surprises: surprisesSchema,
    branches: branchesSchema.nullable(),
    coins: countSchema,
    achievements: idsSchema,
    hintsSeen: idsSchema,
  })
  .refine(
    ({ cafe: { shift }, recipes }) => !shift?.special || (recipes?.found.includes(shift.special) ?? false),
    fault(msg('a recipe is in use that was never found')),
  );
export type Career = z.output<typeof careerSchema>;

/** The time that has passed since the player last looked, and what it brought in. */
const unseenSchema = z.object({
  time: millisecondsSchema,
  donuts: amountSchema,
  coins: countSchema,
  prestige: countSchema,
  levels: countSchema,
  achievements: countSchema,
  retirements: countSchema,
  shipsHome: countSchema,
});
export type Unseen = z.output<typeof unseenSchema>;

export const gameSchema = z.object({
  /** The wall-clock time up to which production has been credited. */
  advancedTo: momentSchema,
  clock: clockSchema,
  unseen: unseenSchema.nullable(),
  lineage: lineageSchema,
  playing: z.enum(RULE_SETS),
  /** Deals each new Career's places their own streams. */
  random: randomSchema,
  classic: coreSchema,
  career: careerSchema,
});
export type Game = z.output<typeof gameSchema>;

export function newGame(now: number, seed: number): Game {
  const random = newRandom(seed);
  return {
    advancedTo: now,
    clock: newClock(),
    unseen: null,
    lineage: newLineage(`${random.state.toString(36)}-${now.toString(36)}`),
    playing: 'career',
    random,
    classic: newCore(),
    career: newCareer(random),
  };
}

export function newCareer(random: Random): Career {
  const seed = () => randomSeed(random);
  return {
    kitchen: newKitchen(seed()),
    cafe: newCafe(seed()),
    town: newTown(seed()),
    metAt: {},
    recipes: null,
    regulars: null,
    wagers: null,
    districts: null,
    weeks: null,
    commissions: null,
    landmarks: null,
    surprises: [],
    branches: null,
    coins: STARTING_COINS,
    achievements: [],
    hintsSeen: [],
  };
}
