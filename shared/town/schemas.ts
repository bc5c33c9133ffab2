import * as z from 'zod';
import { hasRepeats } from '../basics/lists';
import { MOST_UNITS_A_CHARACTER } from '../basics/names';
import { fault } from '../basics/parse';
import { msg, type Phrase } from '../text/phrase';
import { BUILDING_TYPES } from './content/catalogue';
import { LARGEST_MAP, LONGEST_TOWN_NAME, MOST_SLOTS } from './content/numbers';
import type { Lot } from './lots';

export const buildingTypeSchema = z.enum(BUILDING_TYPES);

const coordinateSchema = z
  .int()
  .min(0)
  .max(LARGEST_MAP - 1);
export const lotShape = { x: coordinateSchema, y: coordinateSchema };

/** Of a building or a worker. */
export const idSchema = z.int().positive();

export const placedBuildingSchema = z.object({
  id: idSchema.max(LARGEST_MAP ** 2),
  type: buildingTypeSchema,
  ...lotShape,
  /** Workers' ids, slot by slot. */
  workers: z.array(idSchema.nullable()).max(MOST_SLOTS),
});

export const townIdSchema = z.string().regex(/^[0-9a-f]{16}$/);
/** As it is saved. What counts as a character changes with Unicode, and a save must still open, so this counts code units. */
export const townNameSchema = z
  .string()
  .min(1)
  .max(LONGEST_TOWN_NAME * MOST_UNITS_A_CHARACTER);

export function findSharedLot(buildings: readonly Lot[]): Phrase | undefined {
  return hasRepeats(buildings.map(({ x, y }) => `${x},${y}`))
    ? msg('two buildings stand on one lot')
    : undefined;
}

/** A check of the whole, run only once each part has passed, and so is within its bounds. */
export function refuseFault<Value>(findFault: (value: Value) => Phrase | undefined) {
  return (value: Value, context: z.RefinementCtx): void => {
    const reason = context.issues.length === 0 && findFault(value);
    if (reason) context.addIssue({ code: 'custom', ...fault(reason) });
  };
}
