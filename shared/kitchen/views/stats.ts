import { memoize, memoizeByObject } from '../../basics/memoize';
import { SECOND } from '../../basics/time';
import { boostOn } from '../boosts';
import { PRODUCER_IDS } from '../content/items';
import { historyStep } from '../history';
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

const producersOf = memoizeByObject((setup: Setup) =>
  memoize((boost: number) =>
    PRODUCER_IDS.filter((id) => setup.counts[id] > 0).map((id) => ({
      id,
      donutsPerSecond: inDonuts(setup, setup.output.byProducer[id] * boost).toString(),
      share: setup.output.byProducer[id] / setup.output.produced,
    })),
  ),
);
