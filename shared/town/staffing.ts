import * as z from 'zod';
import { Refusal } from '../basics/refusal';
import { countSchema } from '../basics/schemas';
import type { TownContext } from './context';
import { prestigeEachRound } from './earshot';
import { figuresOf } from './figures';
import type { Change } from './forecast';
import { idSchema } from './schemas';
import type { Town } from './state';
import { assignWorker, dismissWorker, postsOf } from './workers';

/** A change to one worker's job. Like a plan, it can be previewed. */
export const staffingSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('assign'), worker: idSchema, building: idSchema, slot: countSchema }),
  z.strictObject({ type: z.literal('bench'), worker: idSchema }),
  z.strictObject({ type: z.literal('dismiss'), worker: idSchema }),
]);
export type Staffing = z.output<typeof staffingSchema>;

export interface StaffingPreview {
  worker: number;
  prestigePerRound: Change;
  /** What the building where they work makes. Null for someone on the bench. */
  workplace: (Change & { id: number; leftUnmanned: boolean }) | null;
}

export function restaff(town: Town, staffing: Staffing, context: TownContext): void {
  if (staffing.type === 'dismiss') dismissWorker(town, staffing.worker, context);
  else assignWorker(town, staffing.worker, staffing.type === 'assign' ? staffing : null, context);
}

/** It is really carried out, on a copy. Null if it would be refused. */
export function previewStaffing(
  town: Town,
  staffing: Staffing,
  context: TownContext,
): StaffingPreview | null {
  const after = { ...town };
  try {
    restaff(after, staffing, { ...context, emit() {} });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
  const [now, then] = [figuresOf(town).score, figuresOf(after).score];
  const id = postsOf(town.buildings).get(staffing.worker)?.building;
  const [was, is] = [now, then].map(({ buildings }) => buildings.find(({ place }) => place.id === id));
  return {
    worker: staffing.worker,
    prestigePerRound: {
      before: prestigeEachRound(now, context.benefits),
      after: prestigeEachRound(then, context.benefits),
    },
    workplace:
      was && is
        ? {
            id: was.place.id,
            before: was.prestige,
            after: is.prestige,
            leftUnmanned: is.stats.status === 'unmanned',
          }
        : null,
  };
}
