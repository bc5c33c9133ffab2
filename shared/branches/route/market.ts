import { pairUp } from '../../basics/lists';
import { newRandom, randomChoice, shuffled } from '../../basics/random';
import type { Effect } from '../../kitchen/content/effects';
import type { ProducerId } from '../../kitchen/content/items';
import type { Givens } from '../twist';
import { STATION_IDS, WARE_IDS, WARES, type StationId, type WareId } from '../content/stations';
import type { Route } from './state';

export interface Stall {
  station: StationId;
  favours: ProducerId[];
  ware: WareId;
  wareEffect: Effect;
}

/** What each station has, until Fred retires. */
export function marketOf({ seed, fancies = 0 }: Route, { producers, leeway }: Givens): Stall[] {
  const random = newRandom(seed);
  const fanciers = shuffled(newRandom(seed + 1), STATION_IDS).slice(0, fancies);
  return pairUp(STATION_IDS, shuffled(random, WARE_IDS)).map(([station, ware]) => {
    const kinds = leeway.kindsFavoured + Number(fanciers.includes(station));
    const favoured = shuffled(random, producers).slice(0, kinds);
    const wareEffect = WARES[ware].effect(randomChoice(random, producers));
    return { station, favours: producers.filter((id) => favoured.includes(id)), ware, wareEffect };
  });
}
