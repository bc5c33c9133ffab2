import { SECOND } from '../../basics/time';
import type { KitchenContext } from '../context';
import { historyStep } from '../history';
import { setupOf } from '../setup';
import type { Kitchen } from '../state';
import { viewBonuses } from './bonuses';
import { viewProducers } from './producers';
import type { StatsView } from './types';

export function viewStats(kitchen: Kitchen, context: KitchenContext): StatsView {
  const setup = setupOf(kitchen, context);
  return {
    lifetimeDonuts: kitchen.lifetimeDonuts.toString(),
    donutsThisKitchen: kitchen.branch.run.donutsMade.toString(),
    handmadeDonuts: kitchen.handmadeDonuts.toString(),
    clicks: kitchen.clicks,
    goldenDonutsCaught: kitchen.golden.caught,
    retirements: kitchen.retirements,
    careerSeconds: Math.floor(kitchen.timePlayed / SECOND),
    kitchenSeconds: Math.floor(kitchen.branch.run.timePlayed / SECOND),
    producers: viewProducers(kitchen, setup),
    bonuses: viewBonuses(setup, kitchen.boosts),
    benefits: setup.benefits.map(({ id, source, does }) => ({ id, source, does })),
    ownedUpgrades: [...kitchen.branch.run.upgrades],
    history: { stepSeconds: historyStep(kitchen.timePlayed) / SECOND, points: [...kitchen.history] },
  };
}
