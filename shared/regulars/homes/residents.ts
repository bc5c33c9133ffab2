import { memoizeLatest } from '../../basics/memoize';
import { Refusal } from '../../basics/refusal';
import { CHARACTER_IDS, CHARACTERS, type CharacterId } from '../../cafe/content/characters';
import { msg } from '../../text/phrase';
import { CHAPTERS } from '../content/chapters';
import { HOME_TYPES, WISHES } from '../content/wishes';
import type { RegularsContext } from '../context';
import { chaptersReadOf, hasGiven } from '../progress';
import type { Regulars } from '../state';
import { wishesMetAt, type Neighbour, type Neighbourhood } from './wishes';

/** A regular who has asked for a home. */
export interface Resident {
  who: CharacterId;
  /** The building's id. Null while they are looking for one. */
  home: number | null;
  /** Wish by wish. */
  wishesMet: boolean[];
  happy: boolean;
}

/** It is the same list until a home, a story or the map changes. */
export function residentsOf(regulars: Regulars, town: Neighbourhood): Resident[] {
  const asking = CHARACTER_IDS.filter((who) => hasAskedForHome(regulars, who));
  return latestResidents(regulars, { asking, homes: { ...regulars.homes }, town });
}

const latestResidents = memoizeLatest(
  ({ asking, homes, town }: { asking: CharacterId[]; homes: Regulars['homes']; town: Neighbourhood }) =>
    asking.map((who) => residentOf(who, homes[who], town)),
);

export function residentOf(
  who: CharacterId,
  homeId: number | null | undefined,
  town: Neighbourhood,
): Resident {
  const home = homesIn(town).find(({ id }) => id === homeId);
  const wishesMet = home ? wishesMetAt(who, home, town) : WISHES[who].map(() => false);
  return { who, home: home?.id ?? null, wishesMet, happy: wishesMet.every(Boolean) };
}

export function homesIn({ buildings }: Neighbourhood): Neighbour[] {
  return buildings.filter(({ type }) => HOME_TYPES.includes(type));
}

function hasAskedForHome(regulars: Regulars, who: CharacterId): boolean {
  return CHAPTERS[who]
    .slice(0, chaptersReadOf(regulars, who) + 1)
    .some(({ request }) => request?.kind === 'home');
}

/** Someone who has settled does their favour wherever they live. */
export function favoursAtWork(regulars: Regulars, town: Neighbourhood): CharacterId[] {
  return residentsOf(regulars, town)
    .filter(({ who, happy }) => hasGiven(regulars, who, happy ? 'favour' : 'settled'))
    .map(({ who }) => who);
}

/** Free, and allowed even where they would be unhappy, since the neighbours can be moved afterwards. */
export function moveIn(
  regulars: Regulars,
  who: CharacterId,
  building: number,
  context: RegularsContext,
): void {
  if (!hasAskedForHome(regulars, who))
    throw new Refusal(
      'notLookingForHome',
      msg('{name} has not asked for a home.', { name: CHARACTERS[who].name }),
    );
  if (!homesIn(context.town).some(({ id }) => id === building))
    throw new Refusal('notAHome', msg('Only a House, an Apartment or a Hotel can be lived in.'));
  const occupant = CHARACTER_IDS.find((other) => other !== who && regulars.homes[other] === building);
  if (occupant)
    throw new Refusal('homeTaken', msg('{name} lives there already.', { name: CHARACTERS[occupant].name }));
  regulars.homes[who] = building;
  context.emit({ type: 'movedIn', who, building });
}

/** A sold building's id is given to the next one built, which must not inherit its resident. */
export function leaveSoldHomes(regulars: Regulars, town: Neighbourhood): void {
  for (const { who, home } of residentsOf(regulars, town)) if (home === null) delete regulars.homes[who];
}
