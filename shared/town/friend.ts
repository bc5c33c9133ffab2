import * as z from 'zod';
import { countSchema } from '../basics/schemas';
import { BUILDINGS } from './content/catalogue';
import { isOnMap } from './content/lots';
import { LARGEST_MAP } from './content/numbers';
import { mapSize, townLevel } from './levels';
import {
  buildingTypeSchema,
  findSharedLot,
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

/** As it is saved. It must go on opening after the levels are retuned. */
export const friendSchema = friendFields.superRefine(
  refuseFault(({ buildings }) => findSharedLot(buildings)),
);

/** As it arrives, when it must also be a town that today's rules allow. */
export const newFriendSchema = friendSchema.superRefine(refuseFault(findFault));

function findFault(friend: Friend): string | undefined {
  const level = townLevel(friend);
  const size = mapSize(level);
  for (const { type, manned, ...lot } of friend.buildings) {
    const building = BUILDINGS[type];
    if (building.level > level)
      return `its ${building.name} needs level ${building.level}, and it is level ${level}`;
    if (manned && isAutomated(type)) return `its ${building.name} is automated, and cannot be manned`;
    if (!isOnMap(lot, size)) return `a building stands outside its ${size}×${size} map`;
  }
  return undefined;
}
