import { recordOf, sumOf } from '../basics/lists';
import type { Family } from '../town/content/building';
import type { BuildingType } from '../town/content/catalogue';
import { LARGEST_MAP } from '../town/content/numbers';
import type { Lot } from '../town/lots';
import { DISTRICTS, FAMILY_IDS } from './content/families';
import { MOST_PERCENT, SMALLEST_DISTRICT } from './content/numbers';

/** A building, as far as districts know it. */
export interface Surveyed extends Lot {
  id: number;
  type: BuildingType;
  family: Family;
  /** Its best worker's, in their slot. 0 while it is un-manned. */
  skill: number;
}

export interface District {
  family: Family;
  members: Surveyed[];
  /** Each is four members round one crossroads. They can overlap. */
  squares: Surveyed[][];
}

export type ByFamily = Record<Family, number>;

/** Wider than any map, so that a step off one edge does not come back on at the other. */
const ROW = LARGEST_MAP + 2;
const SIDES = [-1, 1, -ROW, ROW];
const REST_OF_SQUARE = [1, ROW, ROW + 1];

export function cellOf({ x, y }: Lot): number {
  return (y + 1) * ROW + x + 1;
}

/** Every group of working buildings of one family that are joined side to side, and are enough. */
export function findDistricts(town: readonly Surveyed[]): District[] {
  const working = new Map(town.filter(({ skill }) => skill > 0).map((one) => [cellOf(one), one]));
  const kin = (of: Surveyed, steps: number[]) =>
    steps
      .map((step) => working.get(cellOf(of) + step))
      .filter((one): one is Surveyed => one?.family === of.family);

  const districts: District[] = [];
  const seen = new Set<Surveyed>();
  for (const first of working.values()) {
    if (seen.has(first)) continue;
    const group = new Set([first]);
    for (const member of group) {
      seen.add(member);
      for (const neighbour of kin(member, SIDES)) group.add(neighbour);
    }
    if (group.size < SMALLEST_DISTRICT) continue;
    const members = [...group];
    const squares = members
      .map((corner) => [corner, ...kin(corner, REST_OF_SQUARE)])
      .filter(({ length }) => length > REST_OF_SQUARE.length);
    districts.push({ family: first.family, members, squares });
  }
  return districts;
}

/** One for each building, and for each square the mean skill of its four, rounded down. */
export function pointsOf({ members, squares }: District, skillOf = ({ skill }: Surveyed) => skill): number {
  return members.length + sumOf(squares, (square) => Math.floor(sumOf(square, skillOf) / square.length));
}

export function pointsByFamily(
  districts: readonly District[],
  skillOf?: (member: Surveyed) => number,
): ByFamily {
  const points = recordOf(FAMILY_IDS, () => 0);
  for (const district of districts) points[district.family] += pointsOf(district, skillOf);
  return points;
}

/** How much faster each family's machines run, in whole percents. */
export function speedsFrom(points: ByFamily): ByFamily {
  return recordOf(FAMILY_IDS, (family) =>
    Math.min(MOST_PERCENT, Math.floor(points[family] / DISTRICTS[family].pointsToAPercent)),
  );
}
