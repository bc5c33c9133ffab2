import * as z from 'zod';
import { countSchema } from '../../basics/schemas';
import { LARGEST_MAP } from '../content/numbers';
import { idSchema, placedBuildingSchema } from '../schemas';
import type { PlacedBuilding, Unchanging } from '../state';

const LONGEST_RESIDENT_ID = 40;

/** One change to the buildings or the seats, with all that it takes to go back on it. */
export const stepSchema = z.object({
  type: z.enum(['place', 'replace', 'move', 'sell', 'assign', 'bench', 'assignBest']),
  /** The building that a plan was about. */
  building: idSchema.nullable(),
  /** The worker who was seated or benched, for as long as they work here. */
  worker: idSchema.nullable(),
  /** Every building that it altered or took away, as it was. */
  were: z.array(placedBuildingSchema).max(LARGEST_MAP ** 2),
  /** A purchase is `used` once the town has had the good of it. */
  bought: z.object({ paid: countSchema, used: z.boolean() }).nullable(),
  /** `index` is where it came in the list of buildings. */
  sold: z.object({ received: countSchema, index: countSchema }).nullable(),
  /** Whoever it left without a home. */
  evicted: z.string().max(LONGEST_RESIDENT_ID).nullable(),
});
export type Step = Unchanging<z.output<typeof stepSchema>>;

/** The buildings as they were before the last step that they went through. */
export function stepBack(buildings: readonly PlacedBuilding[], step: Step): PlacedBuilding[] {
  const were = new Map(step.were.map((building) => [building.id, building]));
  const earlier = buildings.map((building) => were.get(building.id) ?? building);
  if (step.type === 'place') return earlier.filter(({ id }) => id !== step.building);
  const gone = step.type === 'sell' && were.get(step.building ?? 0);
  return gone ? earlier.toSpliced(step.sold?.index ?? 0, 0, gone) : earlier;
}
