import * as z from 'zod';
import { WORKERS_A_PAGE } from './content/numbers';
import type { TownContext } from './context';
import { planSchema } from './plans';
import { findFriend, writePostcard } from './postcards';
import { previewPlan, rateLots, type LotRating, type Preview } from './preview';
import { rateReplacements, type Replacement } from './replacements';
import { buildingTypeSchema, idSchema, townIdSchema, townNameSchema } from './schemas';
import { previewStaffing, staffingSchema, type StaffingPreview } from './staffing';
import type { Town } from './state';
import { detailBuilding, type BuildingDetails } from './views/buildings';
import { viewVisit, type Visit } from './views/friends';

export const townQuerySchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('preview'), plan: planSchema }),
  /** Each is tried by itself, on the town as it stands. */
  z.strictObject({ type: z.literal('staffing'), options: z.array(staffingSchema).max(WORKERS_A_PAGE) }),
  /** With `takenToo`, each taken lot is rated as well, for a replacement or a swap. */
  z.strictObject({
    type: z.literal('lotsToPlace'),
    building: buildingTypeSchema,
    takenToo: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('lotsToMove'), id: idSchema, takenToo: z.boolean().optional() }),
  z.strictObject({ type: z.literal('replacements'), id: idSchema }),
  z.strictObject({ type: z.literal('building'), id: idSchema }),
  /** `suggestedName` is what the page calls a town that the player has not named. */
  z.strictObject({ type: z.literal('postcard'), suggestedName: townNameSchema.optional() }),
  z.strictObject({ type: z.literal('visit'), id: townIdSchema }),
]);
export type TownQuery = z.output<typeof townQuerySchema>;

export interface TownAnswers {
  preview: Preview;
  /** Without those that would be refused. */
  staffing: StaffingPreview[];
  lotsToPlace: LotRating[];
  lotsToMove: LotRating[];
  replacements: Replacement[];
  building: BuildingDetails | null;
  postcard: string;
  visit: Visit;
}

/** Changes nothing. */
export function answerTownQuery<Query extends TownQuery>(
  town: Town,
  query: Query,
  context: TownContext,
): TownAnswers[Query['type']];
export function answerTownQuery(
  town: Town,
  query: TownQuery,
  context: TownContext,
): TownAnswers[keyof TownAnswers] {
  switch (query.type) {
    case 'preview':
      return previewPlan(town, query.plan, context);
    case 'staffing':
      return query.options.flatMap((option) => previewStaffing(town, option, context) ?? []);
    case 'lotsToPlace':
    case 'lotsToMove':
      return rateLots(town, query, context);
    case 'replacements':
      return rateReplacements(town, query.id, context);
    case 'building':
      return detailBuilding(town, query.id, context.benefits);
    case 'postcard':
      return writePostcard(town, query.suggestedName);
    case 'visit':
      return viewVisit(findFriend(town, query.id));
  }
}
