import * as z from 'zod';
import { hasRepeats } from '../basics/lists';
import { newRandom, randomChoice, randomInteger } from '../basics/random';
import { countSchema, randomSchema } from '../basics/schemas';
import { msg, type Phrase } from '../text/phrase';
import { drawCandidate } from './candidates';
import { TOWN_NAME_IDS } from './content/names';
import { LARGEST_MAP, MOST_FRIEND_GIFTS, MOST_FRIENDS, MOST_UNDOS, MOST_WORKERS } from './content/numbers';
import { ROLES } from './content/roles';
import { friendSchema } from './friend';
import { stepSchema, type Step } from './history/steps';
import {
  findSharedLot,
  idSchema,
  placedBuildingSchema,
  refuseFault,
  townIdSchema,
  townNameSchema,
} from './schemas';
import { forEachRole } from './skills';

const workerSchema = z.object({
  /** A worker's name and looks follow from it. */
  id: idSchema.max(MOST_WORKERS + ROLES.length),
  experience: z.object(forEachRole(() => countSchema)),
});

/** What has come in since the player last looked. */
const gainsSchema = z.object({
  rounds: countSchema,
  prestige: countSchema,
  giftCoins: countSchema,
  skillsGained: countSchema,
});

const townFields = z.object({
  id: townIdSchema,
  /** The player's own text, or which of our names it has until they choose. */
  name: z.union([townNameSchema, z.object({ suggested: z.enum(TOWN_NAME_IDS) })]),
  /** Counts the player's changes, to tell the newer of two postcards with the same prestige. */
  edition: countSchema,
  random: randomSchema,
  prestige: countSchema,
  rounds: countSchema,
  buildings: z.array(placedBuildingSchema).max(LARGEST_MAP ** 2),
  workers: z.array(workerSchema).min(1).max(MOST_WORKERS),
  candidates: z.array(workerSchema).length(ROLES.length),
  unseenGains: gainsSchema,
  /** By worker id: the role that the player last knew them in, where practice has changed it since. */
  formerRoles: z.record(z.string().regex(/^\d{1,3}$/), z.enum(ROLES)),
  /** What can be undone, the oldest first. */
  history: z.array(stepSchema).max(MOST_UNDOS),
  /** A replacement that is undone is not counted. */
  tally: z.object({ replaced: countSchema, undone: countSchema }),
  friends: z.array(friendSchema).max(MOST_FRIENDS),
  /** The friends' towns that have sent their one gift, even if since removed. */
  giftsFrom: z.array(townIdSchema).max(MOST_FRIEND_GIFTS),
});

export type Unchanging<Data> = { readonly [Key in keyof Data]: Unchanging<Data[Key]> };

export type Worker = Unchanging<z.output<typeof workerSchema>>;
export type PlacedBuilding = Unchanging<z.output<typeof placedBuildingSchema>>;
export type Gains = z.output<typeof gainsSchema>;

/** Each list is replaced whole and never changed in place, so that a cache can be keyed on it. */
export interface BuildingsAndWorkers {
  buildings: readonly PlacedBuilding[];
  workers: readonly Worker[];
}

export type Town = Omit<z.output<typeof townFields>, keyof BuildingsAndWorkers | 'history'> &
  BuildingsAndWorkers & { history: readonly Step[] };
export const townSchema: z.ZodType<Town> = townFields.superRefine(refuseFault(findFault));

export function newTown(seed: number): Town {
  const random = newRandom(seed);
  const hexWord = () =>
    randomInteger(random, 0, 2 ** 32 - 1)
      .toString(16)
      .padStart(8, '0');
  return {
    id: hexWord() + hexWord(),
    name: { suggested: randomChoice(random, TOWN_NAME_IDS) },
    edition: 0,
    random,
    prestige: 0,
    rounds: 0,
    buildings: [],
    workers: [{ id: 1, experience: forEachRole(() => 0) }],
    candidates: ROLES.map((role, index) => drawCandidate(random, { id: index + 2, role, level: 1 })),
    unseenGains: noGains(),
    formerRoles: {},
    history: [],
    tally: { replaced: 0, undone: 0 },
    friends: [],
    giftsFrom: [],
  };
}

export function noGains(): Gains {
  return { rounds: 0, prestige: 0, giftCoins: 0, skillsGained: 0 };
}

/** Levels, ranges and slots are left out of it: they can be retuned, and the town must still open. */
export function findFault(town: Town): Phrase | undefined {
  const idsOf = <Id>(things: readonly { id: Id }[]) => things.map(({ id }) => id);
  if (hasRepeats(idsOf(town.buildings))) return msg('two buildings have the same id');
  if (hasRepeats(idsOf([...town.workers, ...town.candidates]))) return msg('two workers have the same id');
  if (hasRepeats(idsOf([town, ...town.friends]))) return msg('a town is on the leaderboard twice');
  if (town.unseenGains.prestige > town.prestige) return msg('more prestige has come in than the town has');

  const hired = new Set(idsOf(town.workers));
  const atWork = town.buildings.flatMap(({ workers }) => workers.filter((id) => id !== null));
  if (hasRepeats(atWork)) return msg('a worker is in two slots');
  if (!atWork.every((id) => hired.has(id))) return msg('a slot holds a worker who was never hired');
  return findSharedLot(town.buildings);
}
