import { memoize, memoizeByObject } from '../../basics/memoize';
import { boostOn } from '../boosts';
import { PRODUCER_IDS } from '../content/items';
import { byProducer } from '../output';
import { inDonuts } from '../production';
import type { Setup } from '../setup';
import type { Kitchen } from '../state';
import type { ProducerView } from './types';

/** What each producer owned is making. */
export function viewProducers(kitchen: Kitchen, setup: Setup): ProducerView[] {
  return producersOf(setup)(boostOn(kitchen.boosts, 'everything'));
}

const producersOf = memoizeByObject((setup: Setup) => {
  const made = byProducer(setup.output);
  return memoize((boost: number) =>
    PRODUCER_IDS.filter((id) => setup.counts[id] > 0).map((id) => ({
      id,
      donutsPerSecond: inDonuts(setup, made[id] * boost).toString(),
      share: made[id] > 0 ? made[id] / setup.output.produced : 0,
    })),
  );
});
