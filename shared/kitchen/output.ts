import { recordOf } from '../basics/lists';
import type { Effect } from './content/effects';
import { PRODUCER_IDS, type ProducerId } from './content/items';
import type { Rules } from './content/rules';
import type { Counts } from './counts';

/** All the effects at work, added up. Each is 1 or 0 until something changes it. */
interface Tuning {
  everything: number;
  speed: Record<ProducerId, number>;
  /** The share of the later machines' work that each one of these adds. */
  apprentice: Record<ProducerId, number>;
  hand: number;
  handShare: number;
  goldenRate: number;
  goldenSize: number;
  ovenRoom: number;
  autoBuyer: boolean;
}

/** What a Kitchen does, counted in plain clicks. Multipliers, sprinkles and the Town come on top. */
export interface Output {
  tuning: Tuning;
  byProducer: Record<ProducerId, number>;
  perSecond: number;
  perPress: number;
}

const NEWEST_FIRST = PRODUCER_IDS.toReversed();

export function outputOf({ clicksPerSecond }: Rules, counts: Counts, effects: readonly Effect[]): Output {
  const tuning = tuningOf(counts, effects);
  const byProducer = { ...clicksPerSecond };
  let laterMachines = 0;
  let perSecond = 0;
  for (const producer of NEWEST_FIRST) {
    const own = counts[producer] * clicksPerSecond[producer] * tuning.speed[producer] * tuning.everything;
    byProducer[producer] = own + counts[producer] * tuning.apprentice[producer] * laterMachines;
    perSecond += byProducer[producer];
    laterMachines += own;
  }
  const perPress = (tuning.everything + tuning.handShare * perSecond) * tuning.hand;
  return { tuning, byProducer, perSecond, perPress };
}

export function pairingFactor(counts: Counts, effect: Extract<Effect, { kind: 'pairing' }>): number {
  return 1 + (counts[effect.partner] * effect.percent) / 100;
}

const ONES = recordOf(PRODUCER_IDS, () => 1);
const ZEROS = recordOf(PRODUCER_IDS, () => 0);

function tuningOf(counts: Counts, effects: readonly Effect[]): Tuning {
  const tuning: Tuning = {
    everything: 1,
    speed: { ...ONES },
    apprentice: { ...ZEROS },
    hand: 1,
    handShare: 0,
    goldenRate: 1,
    goldenSize: 1,
    ovenRoom: 0,
    autoBuyer: false,
  };
  for (const effect of effects) {
    switch (effect.kind) {
      case 'everything':
      case 'hand':
      case 'goldenRate':
      case 'goldenSize':
        tuning[effect.kind] *= effect.factor;
        break;
      case 'speed':
        for (const producer of effect.producers) tuning.speed[producer] *= effect.factor;
        break;
      case 'pairing':
        tuning.speed[effect.producer] *= pairingFactor(counts, effect);
        break;
      case 'apprentice':
        tuning.apprentice[effect.producer] += effect.percent / 100;
        break;
      case 'handShare':
        tuning.handShare += effect.percent / 100;
        break;
      case 'ovenRoom':
        tuning.ovenRoom += effect.multipliers;
        break;
      case 'autoBuyer':
        tuning.autoBuyer = true;
        break;
      case 'headStart':
        // Given once, when a Kitchen starts.
        break;
    }
  }
  return tuning;
}
