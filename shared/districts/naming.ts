import type { DistrictNews } from './events';
import type { Named } from './state';
import type { District } from './survey';

export type NamedDistrict = District & { name: number };

/**
 * A name stays with whichever district has most of the buildings that bore it, so it outlasts a move, a split
 * or a merger. Any other district takes its family's first free name. The largest come first.
 */
export function nameDistricts(before: readonly Named[], found: readonly District[]): NamedDistrict[] {
  const claims = found
    .flatMap((district) => before.map((old) => ({ district, old, shared: sharedBy(old, district) })))
    .filter(({ shared }) => shared > 0)
    .sort((first, second) => second.shared - first.shared);

  const names = new Map<District, number>();
  const isFree = ({ family }: District, name: number) =>
    ![...names].some(([other, theirs]) => other.family === family && theirs === name);
  for (const { district, old } of claims) {
    if (!names.has(district) && isFree(district, old.name)) names.set(district, old.name);
  }

  return found
    .toSorted((first, second) => second.members.length - first.members.length)
    .map((district) => {
      let name = names.get(district) ?? 0;
      while (!names.has(district) && !isFree(district, name)) name += 1;
      names.set(district, name);
      return { ...district, name };
    });
}

/** One that grows, shrinks, splits or merges is neither formed nor lost. */
export function comingsAndGoings(before: readonly Named[], after: readonly NamedDistrict[]): DistrictNews[] {
  const lost = before.filter((old) => after.every((district) => sharedBy(old, district) === 0));
  const formed = after.filter((district) => before.every((old) => sharedBy(old, district) === 0));
  return [
    ...lost.map(({ family, name }) => ({ type: 'districtLost' as const, family, name })),
    ...formed.map(({ family, name }) => ({ type: 'districtFormed' as const, family, name })),
  ];
}

export function asSaved({ family, name, members }: NamedDistrict): Named {
  return { family, name, members: members.map(({ id }) => id) };
}

function sharedBy(old: Named, { family, members }: District): number {
  return old.family === family ? members.filter(({ id }) => old.members.includes(id)).length : 0;
}
