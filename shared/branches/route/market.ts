import { pairUp } from '../../basics/lists';
import { newRandom, randomChoice, shuffled } from '../../basics/random';
import type { Effect } from '../../kitchen/content/effects';
import type { ProducerId } from '../../kitchen/content/items';
import type { Givens } from '../twist';
import { STATION_IDS, WARE_IDS, WARES, type StationId, type WareId } from '../content/stations';

export interface Stall {
  station: StationId;
  favours: ProducerId[];
  ware: WareId;
  wareEffect: Effect;
}

/** What each station has, until Fred retires. */
export function marketOf(seed: number, { producers, leeway }: Givens): Stall[] {
  const random = newRandom(seed);
  return pairUp(STATION_IDS, shuffled(random, WARE_IDS)).map(([station, ware]) => {
    const favoured = shuffled(random, producers).slice(0, leeway.kindsFavoured);
    const wareEffect = WARES[ware].effect(randomChoice(random, producers));
    return { station, favours: producers.filter((id) => favoured.includes(id)), ware, wareEffect };
  });
}
