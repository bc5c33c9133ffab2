import * as z from 'zod';
import { ZERO } from '../basics/amount';
import { fault } from '../basics/parse';
import { newRandom, randomInteger, type Random } from '../basics/random';
import {
  amountSchema,
  countSchema,
  distinctIdsSchema,
  millisecondsSchema,
  randomSchema,
} from '../basics/schemas';
import { DAY, HOUR, MINUTE } from '../basics/time';
import { msg } from '../text/phrase';
import { BOOST_IDS, GOLDEN } from './content/golden';
import { ALL_MACHINE_IDS, BULKS, COUNT_LIMIT, ITEM_IDS, OVEN } from './content/items';
import { PERK_IDS, SPRINKLES } from './content/perks';
import { SPLIT_IDS } from './content/split-donuts';
import { UPGRADE_BY_ID, UPGRADES } from './content/upgrades';

/** No boost has more left than this, however many golden donuts have topped it up. */
export const LONGEST_BOOST = DAY;
export const HISTORY_POINTS = 120;

const ownedSchema = countSchema.max(COUNT_LIMIT);
const ovenLevelSchema = countSchema.max(OVEN.topLevel);
const tallySchema = z.number().min(0).max(1e18);

export const offerIdSchema = z.enum([...ITEM_IDS, ...UPGRADES.map(({ id }) => id)]);

function holdsNoRivals(upgrades: string[]): boolean {
  return upgrades.every((id) => !upgrades.includes(UPGRADE_BY_ID.get(id)?.rival ?? ''));
}

/** All that the core rules keep, and so the whole of a Classic game. */
export const coreSchema = z.object({
  donuts: amountSchema,
  autoClickers: ownedSchema,
  multipliers: ownedSchema,
});
export type Core = z.output<typeof coreSchema>;

/** Lasts until Fred retires. */
export const runSchema = z.object({
  core: coreSchema,
  ovenLevel: ovenLevelSchema,
  machines: z.partialRecord(z.enum(ALL_MACHINE_IDS), ownedSchema),
  upgrades: distinctIdsSchema(UPGRADES.map(({ id }) => id)).refine(
    holdsNoRivals,
    fault(msg('expected one side of each choice')),
  ),
  donutsMade: amountSchema,
  timePlayed: millisecondsSchema,
  /** What the player has told the auto-buyer to save for. */
  pinned: offerIdSchema.nullable(),
});
export type Run = z.output<typeof runSchema>;

/** One shop of the company's, through all its runs. */
const branchSchema = z.object({
  run: runSchema,
  /** As it stood when Fred last retired. */
  lastRun: runSchema.nullable(),
  /** What its sprinkles are counted from. */
  donutsMade: amountSchema,
  sprinkles: countSchema.max(SPRINKLES.limit),
  perks: distinctIdsSchema(PERK_IDS),
  /** So many of the cheapest perks were a gift. */
  freePerks: countSchema.max(PERK_IDS.length),
});

/** Nested by how long each part lasts, so that a reset replaces one part whole. This level is the Career's. */
export const kitchenSchema = z.object({
  branch: branchSchema,
  retirements: countSchema,
  bestOvenLevel: ovenLevelSchema,
  lifetimeDonuts: amountSchema,
  handmadeDonuts: amountSchema,
  clicks: countSchema,
  timePlayed: millisecondsSchema,
  history: z.array(z.number().min(0).max(1e7)).max(HISTORY_POINTS),
  golden: z.object({
    waiting: countSchema.max(GOLDEN.biggestPlate),
    dueIn: millisecondsSchema.max(HOUR),
    caught: countSchema,
  }),
  /** Golden donuts that have been caught, and wait for a half to be chosen. */
  splitDonuts: distinctIdsSchema(SPLIT_IDS).default(() => []),
  /** The time left on each. */
  boosts: z.partialRecord(z.enum(BOOST_IDS), z.number().positive().max(LONGEST_BOOST)),
  /** Tallies that fade with time, as they stood at `notedAt` on the Career's clock. */
  habits: z.object({ clicks: tallySchema, goldenDonuts: tallySchema, notedAt: millisecondsSchema }),
  bulk: z.literal(BULKS),
  autoBuyerOn: z.boolean(),
  random: randomSchema,
});
export type Kitchen = z.output<typeof kitchenSchema>;

export function newCore(): Core {
  return { donuts: ZERO, autoClickers: 0, multipliers: 0 };
}

export function newRun(): Run {
  return {
    core: newCore(),
    ovenLevel: 0,
    machines: {},
    upgrades: [],
    donutsMade: ZERO,
    timePlayed: 0,
    pinned: null,
  };
}

export function newBranch(): Kitchen['branch'] {
  return { run: newRun(), lastRun: null, donutsMade: ZERO, sprinkles: 0, perks: [], freePerks: 0 };
}

export function newKitchen(seed: number): Kitchen {
  const random = newRandom(seed);
  return {
    branch: newBranch(),
    retirements: 0,
    bestOvenLevel: 0,
    lifetimeDonuts: ZERO,
    handmadeDonuts: ZERO,
    clicks: 0,
    timePlayed: 0,
    history: [0],
    golden: { waiting: 0, dueIn: randomWait(random, GOLDEN.firstWaitMinutes), caught: 0 },
    splitDonuts: [],
    boosts: {},
    habits: { clicks: 0, goldenDonuts: 0, notedAt: 0 },
    bulk: 1,
    autoBuyerOn: true,
    random,
  };
}

export function randomWait(random: Random, [shortest, longest]: readonly [number, number]): number {
  return randomInteger(random, shortest * MINUTE, longest * MINUTE);
}
