import * as z from 'zod';
import { countSchema } from '../basics/schemas';
import { BUILDINGS } from './content/catalogue';
import { LARGEST_MAP } from './content/numbers';
import { mapSize, townLevel } from './levels';
import {
  buildingTypeSchema,
  findMapFault,
  lotShape,
  refuseFault,
  townIdSchema,
  townNameSchema,
} from './schemas';
import { isAutomated } from './scoring/neighbours';

const friendFields = z.object({
  id: townIdSchema,
  name: townNameSchema,
  prestige: countSchema,
  edition: countSchema,
  buildings: z
    .array(z.object({ type: buildingTypeSchema, ...lotShape, manned: z.boolean() }))
    .max(LARGEST_MAP ** 2),
});

/** What is kept of a friend's postcard. */
export type Friend = z.output<typeof friendFields>;
export const friendSchema = friendFields.superRefine(refuseFault(findFault));

function findFault(friend: Friend): string | undefined {
  const level = townLevel(friend);
  for (const { type, manned } of friend.buildings) {
    const building = BUILDINGS[type];
    if (building.level > level)
      return `its ${building.name} needs level ${building.level}, and it is level ${level}`;
    if (manned && isAutomated(type)) return `its ${building.name} is automated, and cannot be manned`;
  }
  return findMapFault(friend.buildings, mapSize(level));
}
