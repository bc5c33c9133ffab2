import type { Named } from '../../shared/districts/state';
import { distance, type Lot } from '../../shared/town/lots';
import type { Paved } from '../art/districts/paving';

/** A district where it lies on a map. */
export interface MapDistrict extends Paved {
  name: number;
  /** The lot nearest its middle, where its name goes. */
  heart: Lot;
}

export function layOutDistricts(
  districts: readonly Named[],
  buildings: readonly (Lot & { id: number })[],
): MapDistrict[] {
  const lotOf = new Map(buildings.map(({ id, x, y }) => [id, { x, y }]));
  return districts.flatMap(({ family, name, members }) => {
    const lots = members.flatMap((id) => lotOf.get(id) ?? []);
    const mean = (axis: keyof Lot) => lots.reduce((sum, lot) => sum + lot[axis], 0) / lots.length;
    const middle = { x: mean('x'), y: mean('y') };
    const [heart] = lots.toSorted((first, second) => distance(first, middle) - distance(second, middle));
    return heart ? { family, name, lots, heart } : [];
  });
}
