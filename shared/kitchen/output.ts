import { PRODUCER_IDS, type ProducerId } from './content/items';
import type { Rules } from './content/rules';
import type { Counts } from './counts';
import type { Pairing, Tuning } from './tuning';

/** What a Kitchen does, counted in plain clicks. Multipliers, sprinkles and the Town come on top. */
export interface Output {
  tuning: Tuning;
  /** Each producer's, with its pairings. */
  speed: Record<ProducerId, number>;
  byProducer: Record<ProducerId, number>;
  perSecond: number;
  perPress: number;
}

const NEWEST_FIRST = PRODUCER_IDS.toReversed();

export function outputOf({ clicksPerSecond }: Rules, counts: Counts, tuning: Tuning): Output {
  const speed = { ...tuning.speed };
  for (const pairing of tuning.pairings) speed[pairing.producer] *= pairingFactor(counts, pairing);

  const byProducer = { ...clicksPerSecond };
  let laterMachines = 0;
  let perSecond = 0;
  for (const producer of NEWEST_FIRST) {
    const own = counts[producer] * clicksPerSecond[producer] * speed[producer] * tuning.everything;
    byProducer[producer] = own + counts[producer] * tuning.apprentice[producer] * laterMachines;
    perSecond += byProducer[producer];
    laterMachines += own;
  }
  const perPress = (tuning.everything + tuning.handShare * perSecond) * tuning.hand;
  return { tuning, speed, byProducer, perSecond, perPress };
}

export function pairingFactor(counts: Counts, { partner, percent }: Pairing): number {
  return 1 + (counts[partner] * percent) / 100;
}
