import { addCapped } from '../basics/counting';
import type { DistrictsEvent } from './events';
import { asSaved, comingsAndGoings, nameDistricts } from './naming';
import type { Districts } from './state';
import { pointsByFamily, speedsFrom, type District } from './survey';

/** Brings the names and records up to date with the districts that the Town now has. */
export function noteDistricts(
  state: Districts,
  found: readonly District[],
  emit: (event: DistrictsEvent) => void,
): void {
  const named = nameDistricts(state.named, found);
  for (const event of comingsAndGoings(state.named, named)) {
    if (event.type === 'districtFormed') state.opened = addCapped(state.opened, 1);
    emit(event);
  }
  state.named = named.map(asSaved);

  const { records } = state;
  const speeds = Object.values(speedsFrom(pointsByFamily(found)));
  state.records = {
    families: Math.max(records.families, new Set(found.map(({ family }) => family)).size),
    squares: Math.max(records.squares, ...found.map(({ squares }) => squares.length)),
    types: Math.max(
      records.types,
      ...found.map(({ members }) => new Set(members.map(({ type }) => type)).size),
    ),
    strongest: Math.max(records.strongest, ...speeds),
    weakest: Math.max(records.weakest, Math.min(...speeds)),
  };
}
