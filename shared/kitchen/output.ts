import { PRODUCER_IDS, type ProducerId } from './content/items';
import type { Rules } from './content/rules';
import type { Counts } from './counts';
import { liftFactor } from './lifts';
import type { Pairing, Tuning } from './tuning';

/** What a Kitchen does, counted in plain clicks. Multipliers, sprinkles and the Town come on top. */
export interface Output {
  tuning: Tuning;
  /** Each producer's, with its pairings. */
  speed: Record<ProducerId, number>;
  byProducer: Record<ProducerId, number>;
  /** The one that makes the most. */
  busiest: ProducerId;
  /** The producers together. */
  produced: number;
  /** With the presses that are made for the player. */
  perSecond: number;
  perPress: number;
}

const NEWEST_FIRST = PRODUCER_IDS.toReversed();

export function outputOf({ clicksPerSecond }: Rules, counts: Counts, tuning: Tuning): Output {
  const speed = { ...tuning.speed };
  for (const pairing of tuning.pairings) speed[pairing.producer] *= pairingFactor(counts, pairing);

  const byProducer = { ...clicksPerSecond };
  let laterMachines = 0;
  let produced = 0;
  let busiest: ProducerId = 'autoClicker';
  let most = 0;
  for (const producer of NEWEST_FIRST) {
    const own = counts[producer] * clicksPerSecond[producer] * speed[producer] * tuning.everything;
    let made = own + counts[producer] * tuning.apprentice[producer] * laterMachines;
    for (const lift of tuning.lifts) made *= liftFactor(lift, producer, counts);
    if (made > most) [busiest, most] = [producer, made];
    byProducer[producer] = made;
    produced += made;
    laterMachines += own;
  }
  byProducer[busiest] *= tuning.busiest;
  produced += most * (tuning.busiest - 1);
  if (tuning.levelling > 0) produced += levelUp(byProducer, produced, tuning.levelling);
  const perPress = (tuning.everything + tuning.handShare * produced) * tuning.hand;
  const perSecond = produced + tuning.pressesPerSecond * perPress;
  return { tuning, speed, byProducer, busiest, produced, perSecond, perPress };
}

/** Brings each producer that is below the average `share` of the way up to it, and returns all that this adds. */
function levelUp(byProducer: Output['byProducer'], produced: number, share: number): number {
  const working = PRODUCER_IDS.filter((producer) => byProducer[producer] > 0);
  let added = 0;
  for (const producer of working) {
    const more = share * Math.max(0, produced / working.length - byProducer[producer]);
    byProducer[producer] += more;
    added += more;
  }
  return added;
}

export function pairingFactor(counts: Counts, { partner, percent }: Pairing): number {
  return 1 + (counts[partner] * percent) / 100;
}
