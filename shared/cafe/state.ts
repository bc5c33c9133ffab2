import * as z from 'zod';
import { addCapped } from '../basics/counting';
import { fault } from '../basics/parse';
import { newRandom } from '../basics/random';
import { countSchema, distinctIdsSchema, randomSchema } from '../basics/schemas';
import { DAY, MINUTE } from '../basics/time';
import { INGREDIENT_IDS } from '../recipes/content/ingredients';
import { msg } from '../text/phrase';
import { CHARACTER_IDS } from './content/characters';
import { FURNITURE_IDS, OUTFIT_IDS, TRAY_IDS } from './content/shop';
import { rulesOf, trayCapacity } from './day-rules';
import { LAST_DAY } from './days';
import { checkedShiftSchema } from './shift-checks';
import { daySchema, scoreSchema } from './shift-state';
import { termsSchema } from './terms';

export const MANAGER_SHIFT = 30 * MINUTE;
export const LARGEST_TRAY = 1 + TRAY_IDS.length;

const RECORDS = [
  'shifts',
  'managerShifts',
  'dishes',
  'binned',
  'gifts',
  'fullTrays',
  'flawlessShifts',
  'bestStreak',
  'bestChain',
  'specials',
  'likedSpecials',
  'lovedSpecials',
] as const;
export type CafeRecord = (typeof RECORDS)[number];

/** The end screen of a shift that has already been paid. */
const receiptSchema = z.object({
  day: daySchema,
  /** For a week's shift, which has no best score: `day` and `previousBest` then mean nothing. */
  terms: termsSchema.optional(),
  score: scoreSchema,
  previousBest: scoreSchema,
  served: countSchema,
  delighted: countSchema,
  walkOuts: countSchema,
  gifts: countSchema,
  bestChain: countSchema.optional(),
  coins: z.object({
    pay: countSchema,
    oven: countSchema,
    tips: countSchema,
    furniture: countSchema,
    special: countSchema.optional(),
    chain: countSchema.optional(),
    gifts: countSchema,
  }),
});
export type Receipt = z.output<typeof receiptSchema>;

export const cafeSchema = z
  .object({
    random: randomSchema,
    /** Day 1's comes first. */
    bestScores: z.array(scoreSchema).max(LAST_DAY),
    traySize: z.int().min(1).max(LARGEST_TRAY),
    outfit: z.enum(OUTFIT_IDS),
    outfits: distinctIdsSchema(OUTFIT_IDS),
    furniture: distinctIdsSchema(FURNITURE_IDS),
    relaxed: z.boolean(),
    /** `worked` is milliseconds into the manager's present shift. */
    manager: z.object({ worked: z.number().min(0).max(DAY) }).nullable(),
    records: z.partialRecord(z.enum(RECORDS), countSchema),
    /** The ingredients that each customer has been served in a special, which is how their tastes are learnt. */
    tried: z.partialRecord(z.enum(CHARACTER_IDS), distinctIdsSchema(INGREDIENT_IDS)).optional(),
    shift: checkedShiftSchema.nullable(),
    receipt: receiptSchema.nullable(),
  })
  .refine(({ outfit, outfits }) => outfits.includes(outfit), fault(msg('the outfit being worn is not owned')))
  .refine(
    ({ shift, traySize }) =>
      !shift ||
      shift.player.tray.length + (shift.player.plain?.length ?? 0) <= trayCapacity(rulesOf(shift), traySize),
    fault(msg('the tray is overfull')),
  )
  .refine(
    ({ shift, bestScores }) => !shift || shift.day <= bestScores.length + 1,
    fault(msg('that day is not open')),
  );
export type Cafe = z.output<typeof cafeSchema>;

export function newCafe(seed: number): Cafe {
  return {
    random: newRandom(seed),
    bestScores: [],
    traySize: 1,
    outfit: 'apron',
    outfits: ['apron'],
    furniture: [],
    relaxed: false,
    manager: null,
    records: {},
    shift: null,
    receipt: null,
  };
}

export function addToRecord(cafe: Cafe, record: CafeRecord, count: number): void {
  cafe.records[record] = addCapped(cafe.records[record] ?? 0, count);
}
