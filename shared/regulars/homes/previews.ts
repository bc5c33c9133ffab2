import { memoizeLatest } from '../../basics/memoize';
import type { CharacterId } from '../../cafe/content/characters';
import type { Regulars } from '../state';
import { homesIn, residentOf, residentsOf, type Resident } from './residents';
import { wishesMetAt, type Neighbour, type Neighbourhood } from './wishes';

export interface HomeOption extends Neighbour {
  wishesMet: boolean[];
}

export interface ResidentChange {
  before: Resident;
  after: Resident;
}

/** Every home that nobody else lives in, those that meet the most wishes first. */
export function homesFor(residents: Resident[], who: CharacterId, town: Neighbourhood): HomeOption[] {
  const taken = residents.filter((other) => other.who !== who).map(({ home }) => home);
  const score = ({ wishesMet }: HomeOption) => wishesMet.filter(Boolean).length;
  return homesIn(town)
    .filter(({ id }) => !taken.includes(id))
    .map(({ id, type, x, y }) => ({ id, type, x, y, wishesMet: wishesMetAt(who, { x, y }, town) }))
    .toSorted((one, other) => score(other) - score(one));
}

/** The residents for whom some free home would meet every wish. */
export function withSuitableHomes(regulars: Regulars, town: Neighbourhood): CharacterId[] {
  return latestSuited(regulars, { residents: residentsOf(regulars, town), town });
}

const latestSuited = memoizeLatest(({ residents, town }: { residents: Resident[]; town: Neighbourhood }) =>
  residents
    .map(({ who }) => who)
    .filter((who) => homesFor(residents, who, town)[0]?.wishesMet.every(Boolean)),
);

/** Those who would lose their home, or have a wish met or broken, if the town became `planned`. */
export function residentChanges(
  regulars: Regulars,
  town: Neighbourhood,
  planned: Neighbourhood,
): ResidentChange[] {
  return residentsOf(regulars, town)
    .map((before) => ({ before, after: residentOf(before.who, before.home, planned) }))
    .filter(
      ({ before, after }) => before.home !== after.home || before.wishesMet.join() !== after.wishesMet.join(),
    );
}
