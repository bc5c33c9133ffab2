import * as z from 'zod';
import { fitsIn } from '../basics/names';
import { countSchema } from '../basics/schemas';
import { msg, type Phrase } from '../text/phrase';
import { BUILDINGS } from './content/catalogue';
import { LARGEST_MAP, LONGEST_TOWN_NAME } from './content/numbers';
import { mapSize, townLevel } from './levels';
import { isOnMap } from './lots';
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

function findFault(friend: Friend): Phrase | undefined {
  if (!fitsIn(friend.name, LONGEST_TOWN_NAME))
    return msg('its name has over {most, plural, one {# character} other {# characters}}', {
      most: LONGEST_TOWN_NAME,
    });
  const level = townLevel(friend);
  const size = mapSize(level);
  for (const { type, manned, ...lot } of friend.buildings) {
    const { name: building, level: needed } = BUILDINGS[type];
    if (needed > level)
      return msg('its {building} needs level {needed}, and it is level {level}', { building, needed, level });
    if (manned && isAutomated(type))
      return msg('its {building} is automated, and cannot be manned', { building });
    if (!isOnMap(lot, size)) return msg('a building stands outside its {size}×{size} map', { size });
  }
  return undefined;
}
