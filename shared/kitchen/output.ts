import { recordOf } from '../basics/lists';
import { memoizeByObject } from '../basics/memoize';
import { PRODUCER_IDS, type ProducerId } from './content/items';
import { producersUnder, type Rules } from './content/rules';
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
  /** Made for the player, each second. */
  presses: number;
  /** With those presses. */
  perSecond: number;
  perPress: number;
}

const NOTHING_MADE = recordOf(PRODUCER_IDS, () => 0);

const newestFirst = memoizeByObject((rules: Rules) => producersUnder(rules).toReversed());

export function outputOf(rules: Rules, counts: Counts, tuning: Tuning): Output {
  const producers = newestFirst(rules);
  const speed = { ...tuning.speed };
  for (const pairing of tuning.pairings) speed[pairing.producer] *= pairingFactor(counts, pairing);

  const byProducer = { ...NOTHING_MADE };
  let laterMachines = 0;
  for (const producer of producers) {
    const own = counts[producer] * rules.clicksPerSecond[producer] * speed[producer] * tuning.everything;
    let made =
      (own + counts[producer] * tuning.apprentice[producer] * laterMachines) * tuning.family[producer];
    for (const lift of tuning.lifts) made *= liftFactor(lift, producer, counts, rules);
    byProducer[producer] = made;
    laterMachines += own;
  }
  if (tuning.understudy) {
    const { producer, percent } = tuning.understudy;
    const lead = busiestOf(byProducer, producers, producer);
    byProducer[producer] += (counts[producer] * percent * byProducer[lead]) / 100;
  }
  const busiest = busiestOf(byProducer, producers);
  byProducer[busiest] *= tuning.busiest;
  let produced = 0;
  for (const producer of producers) produced += byProducer[producer];
  if (tuning.levelling > 0) produced += levelUp(byProducer, produced, tuning.levelling);

  const { pressers } = tuning;
  const presses =
    tuning.pressesPerSecond + (pressers ? (counts[pressers.producer] * pressers.perMinute) / 60 : 0);
  const perPress = (tuning.everything + tuning.handShare * produced) * tuning.hand;
  const perSecond = produced + presses * perPress;
  return { tuning, speed, byProducer, busiest, produced, presses, perSecond, perPress };
}

function busiestOf(made: Output['byProducer'], producers: readonly ProducerId[], apartFrom?: ProducerId) {
  let busiest: ProducerId = 'autoClicker';
  for (const producer of producers)
    if (producer !== apartFrom && made[producer] > made[busiest]) busiest = producer;
  return busiest;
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
