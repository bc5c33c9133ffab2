import { sumOf } from '../../basics/lists';
import { newRandom, randomChoice, shuffled } from '../../basics/random';
import { HOUR } from '../../basics/time';
import type { Givens } from '../twist';
import { GOOD_IDS, GOODS, ORDERS, type GoodId } from '../content/goods';
import type { Order, Ships, Voyage } from './state';

export function homeAt({ sailedAt, hours }: Voyage): number {
  return sailedAt + hours * HOUR;
}

/** In the warehouse and on their way to it. */
export function cratesPromised({ crates, voyages }: Ships, good: GoodId): number {
  return (crates[good] ?? 0) + sumOf(voyages, (voyage) => (voyage.good === good ? voyage.crates : 0));
}

/** Each is for a different good, and for none that the warehouse could not hold. */
export function boardOf(ships: Ships, { producers, leeway }: Givens): Order[] {
  const random = newRandom(ships.seed);
  const roomFor = (good: GoodId) => GOODS[good].most - cratesPromised(ships, good);
  const wanted = shuffled(random, GOOD_IDS).filter((good) => roomFor(good) > 0);
  return wanted.slice(0, leeway.orders).map((good) => {
    const producer = randomChoice(random, producers.slice(0, ships.kindsKnown));
    const dealt = [randomChoice(random, ORDERS.percents), randomChoice(random, ORDERS.hours)] as const;
    const [percent, hours] =
      ships.kindsKnown < ORDERS.kindsForFullOrders ? [ORDERS.percents[0], ORDERS.hours[0]] : dealt;
    const newness = 1 + producers.indexOf(producer) / (producers.length - 1);
    const terms = randomChoice(random, ORDERS.terms) * (good === ships.wind ? ORDERS.windFactor : 1);
    const crates = Math.round((ORDERS.cratesAnHour * hours * percent * newness * terms) / 100);
    return { producer, percent, hours, good, crates: Math.min(Math.max(1, crates), roomFor(good)) };
  });
}
