import * as z from 'zod';
import { lotShape } from '../town/schemas';
import { commissionIdSchema, indexSchema } from './state';

/** What the player is looking at. With no village, it is the map of them all. */
export const lookSchema = z.strictObject({
  village: commissionIdSchema.optional(),
  /** The building to explain. */
  piece: indexSchema.optional(),
  /** Whether it has been picked up, and the lot that it is held over. */
  held: z.boolean().optional(),
  over: z.strictObject(lotShape).optional(),
  /** Its slot that a worker is being chosen for. */
  slot: indexSchema.optional(),
});
export type Look = z.output<typeof lookSchema>;
