import { memoize, memoizeByObject } from '../../basics/memoize';
import { SECOND } from '../../basics/time';
import { boostOn } from '../boosts';
import { PRODUCER_IDS } from '../content/items';
import { historyStep } from '../history';
import { byProducer } from '../output';
import { inDonuts } from '../production';
import type { Setup } from '../setup';
import type { Kitchen } from '../state';
import { viewBonuses } from './bonuses';
import type { StatsView } from './types';

export function viewStats(kitchen: Kitchen, setup: Setup): StatsView {
  return {
    lifetimeDonuts: kitchen.lifetimeDonuts.toString(),
    donutsThisKitchen: kitchen.branch.run.donutsMade.toString(),
    handmadeDonuts: kitchen.handmadeDonuts.toString(),
    clicks: kitchen.clicks,
    goldenDonutsCaught: kitchen.golden.caught,
    careerSeconds: Math.floor(kitchen.timePlayed / SECOND),
    kitchenSeconds: Math.floor(kitchen.branch.run.timePlayed / SECOND),
    producers: producersOf(setup)(boostOn(kitchen.boosts, 'everything')),
    bonuses: viewBonuses(setup, kitchen.boosts),
    benefits: setup.benefits.map(({ id, source, does }) => ({ id, source, does })),
    history: { stepSeconds: historyStep(kitchen.timePlayed) / SECOND, points: [...kitchen.history] },
  };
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
