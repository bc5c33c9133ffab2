import * as z from 'zod';
import { hasRepeats } from '../../basics/lists';
import { fault } from '../../basics/parse';
import { MACHINE_IDS, PRODUCER_IDS } from '../../kitchen/content/items';
import { msg } from '../../text/phrase';
import { COMFORTS } from '../content/helps';

/** One each for the Auto Clickers, Fred's machines and the branch's own. */
export const STEPS = MACHINE_IDS.length + 2;

/** Who stands on each step, from the bottom. */
export const stepsSchema = z
  .array(z.enum(PRODUCER_IDS).nullable())
  .length(STEPS)
  .refine(
    (steps) => !hasRepeats(steps.filter((id) => id !== null)),
    fault(msg('a machine stands on two steps')),
  );
export type Steps = z.output<typeof stepsSchema>;

export const stairSchema = z.object({
  /** The steps' features are dealt from it. */
  seed: z.uint32(),
  steps: stepsSchema,
  /** The player has arranged it since the features last moved. */
  isSettled: z.boolean(),
  /** Those that had come when it was last arranged. */
  comforts: z.int().min(0).max(COMFORTS.length).optional(),
});
export type Stair = z.output<typeof stairSchema>;
