import type { Neighbourhood } from '../regulars/homes/wishes';
import { mapSizeOf } from '../town/levels';
import type { Town } from '../town/state';

export function neighbourhoodOf(town: Town): Neighbourhood {
  return { buildings: town.buildings, mapSize: mapSizeOf(town) };
}
