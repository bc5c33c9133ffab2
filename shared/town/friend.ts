import * as z from 'zod';
import { hasRepeats } from '../basics/lists';
import { fitsIn } from '../basics/names';
import { countSchema } from '../basics/schemas';
import { SMALLEST_DISTRICT } from '../districts/content/numbers';
import { LANDMARK_IDS } from '../landmarks/content/landmarks';
import { MOST_LIT, STAGES } from '../landmarks/content/stages';
import { HOME_TYPES, WISHES } from '../regulars/content/wishes';
import { msg, type Phrase } from '../text/phrase';
import type { Family } from './content/building';
import { BUILDINGS } from './content/catalogue';
import { LARGEST_MAP, LONGEST_TOWN_NAME } from './content/numbers';
import { mapSize, townLevel } from './levels';
import { isOnMap, type Lot } from './lots';
import {
  buildingTypeSchema,
  findSharedLot,
  lotShape,
  refuseFault,
  townIdSchema,
  townNameSchema,
} from './schemas';
import { isAutomated } from './scoring/neighbours';

const shownBuildingSchema = z.object({
  type: buildingTypeSchema,
  ...lotShape,
  manned: z.boolean(),
  /** Which of its family's names its district has. */
  district: countSchema.max(LARGEST_MAP ** 2).optional(),
  resident: z.enum(Object.keys(WISHES) as (keyof typeof WISHES)[]).optional(),
});
type ShownBuilding = z.output<typeof shownBuildingSchema>;

const friendFields = z.object({
  id: townIdSchema,
  name: townNameSchema,
  prestige: countSchema,
  edition: countSchema,
  buildings: z.array(shownBuildingSchema).max(LARGEST_MAP ** 2),
  landmarks: z
    .array(z.object({ id: z.enum(LANDMARK_IDS), stage: z.literal(STAGES), lit: z.boolean() }))
    .max(LANDMARK_IDS.length)
    .optional(),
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
  return findResidentFault(friend) ?? findDistrictFault(friend) ?? findLandmarkFault(friend);
}

function findResidentFault({ buildings }: Friend): Phrase | undefined {
  const homes = buildings.filter(({ resident }) => resident);
  if (hasRepeats(homes.flatMap(({ resident }) => resident ?? []))) return msg('a regular has two homes');
  const unfit = homes.find(({ type }) => !HOME_TYPES.includes(type));
  return unfit && msg('somebody lives in its {building}', { building: BUILDINGS[unfit.type].name });
}

function findDistrictFault(friend: Friend): Phrase | undefined {
  const isWhole = (members: ShownBuilding[]) =>
    members.length >= SMALLEST_DISTRICT &&
    members.every(({ type, manned }) => manned || isAutomated(type)) &&
    areJoined(members);
  return districtsShown(friend).every(({ members }) => isWhole(members))
    ? undefined
    : msg('a district is not {smallest} or more working buildings side by side', {
        smallest: SMALLEST_DISTRICT,
      });
}

function findLandmarkFault({ landmarks = [] }: Friend): Phrase | undefined {
  if (hasRepeats(landmarks.map(({ id }) => id))) return msg('a landmark stands twice');
  return landmarks.filter(({ lit }) => lit).length > MOST_LIT
    ? msg('over {most} landmarks are lit', { most: MOST_LIT })
    : undefined;
}

/** The buildings of one family that bear one district's name. */
export function districtsShown({ buildings }: Friend) {
  const districts = new Map<string, { family: Family; name: number; members: ShownBuilding[] }>();
  for (const building of buildings) {
    const { district: name, type } = building;
    if (name === undefined) continue;
    const { family } = BUILDINGS[type];
    const district = districts.get(family + name) ?? { family, name, members: [] };
    district.members.push(building);
    districts.set(family + name, district);
  }
  return [...districts.values()];
}

function areJoined(lots: readonly Lot[]): boolean {
  const reached = new Set(lots.slice(0, 1));
  for (const { x, y } of reached) {
    for (const other of lots) if (Math.abs(other.x - x) + Math.abs(other.y - y) === 1) reached.add(other);
  }
  return reached.size === lots.length;
}
