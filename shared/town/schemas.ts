import * as z from 'zod';
import { hasRepeats } from '../basics/lists';
import { BUILDING_TYPES } from './content/catalogue';
import type { Lot } from './content/lots';
import { LARGEST_MAP, LONGEST_TOWN_NAME } from './content/numbers';

export const buildingTypeSchema = z.enum(BUILDING_TYPES, 'expected a building of this version of the game');

const coordinateSchema = z
  .int()
  .min(0)
  .max(LARGEST_MAP - 1);
export const lotShape = { x: coordinateSchema, y: coordinateSchema };

/** Of a building or a worker. */
export const idSchema = z.int().positive();

export const townIdSchema = z.string().regex(/^[0-9a-f]{16}$/, 'expected 16 hexadecimal digits');
export const townNameSchema = z.string().min(1).max(LONGEST_TOWN_NAME);

export function findSharedLot(buildings: readonly Lot[]): string | undefined {
  return hasRepeats(buildings.map(({ x, y }) => `${x},${y}`)) ? 'two buildings stand on one lot' : undefined;
}

/** A check of the whole, run only once each part has passed, and so is within its bounds. */
export function refuseFault<Value>(findFault: (value: Value) => string | undefined) {
  return (value: Value, context: z.RefinementCtx): void => {
    const fault = context.issues.length === 0 && findFault(value);
    if (fault) context.addIssue({ code: 'custom', message: fault });
  };
}
