import type { CharacterId } from '../../cafe/content/characters';
import type { BuildingType } from '../../town/content/catalogue';
import { distance, type Lot } from '../../town/lots';
import { WISHES, type Wish } from '../content/wishes';

export interface Neighbour extends Lot {
  id: number;
  type: BuildingType;
}

/** As much of the Town as a resident cares about. */
export interface Neighbourhood {
  buildings: readonly Neighbour[];
  mapSize: number;
}

/** For each of their wishes, whether a home on this lot would meet it. */
export function wishesMetAt(who: CharacterId, home: Lot, town: Neighbourhood): boolean[] {
  return WISHES[who].map((wish) => isMet(wish, home, town));
}

function isMet(wish: Wish, home: Lot, { buildings, mapSize }: Neighbourhood): boolean {
  const within = (range: number) =>
    buildings.filter((building) => distance(building, home) > 0 && distance(building, home) <= range);
  switch (wish.kind) {
    case 'near':
    case 'away':
      return within(wish.within).some(({ type }) => wish.types.includes(type)) === (wish.kind === 'near');
    case 'quiet':
      return within(1).length <= wish.mostNeighbours;
    case 'bareGround': {
      const span = (middle: number) => Math.min(mapSize - 1, middle + 1) - Math.max(0, middle - 1) + 1;
      return within(1).length < span(home.x) * span(home.y) - 1;
    }
  }
}
