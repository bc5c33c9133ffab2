import { SECOND } from '../basics/time';
import { idOf, isShopping, savingFor } from './auto-buyer/savings';
import { BOOST_IDS } from './content/golden';
import type { KitchenContext } from './context';
import { paceOf } from './habits';
import { measure } from './measures';
import { clickValueWith } from './prices';
import { clicksPerPress, donutsPerSecond } from './production';
import { setupOf, type Setup } from './setup';
import type { Kitchen } from './state';
import { canBuyAnUpgrade, upgradesOnSale } from './upgrades';
import { newsOf } from './views/news';
import { Offers } from './views/offers';
import { viewProducers } from './views/producers';
import { viewRetirement } from './views/retirement';
import { machinesMet, nextLocked, partsRevealed } from './views/reveal';
import type { CareerView, CoreView, KitchenView } from './views/types';
import { waitsIn } from './views/waits';

export function viewKitchen(
  kitchen: Kitchen,
  context: KitchenContext,
  waitFor = waitsIn(kitchen, setupOf(kitchen, context)),
): KitchenView & { career: CareerView } {
  const setup = setupOf(kitchen, context);
  const { goal } = setup.rules;
  const offers = new Offers(kitchen, setup, waitFor);
  const machines = machinesMet(kitchen, setup.rules);
  const core: CoreView = {
    donuts: kitchen.branch.run.core.donuts.toString(),
    clickValue: clickValueWith(setup.counts.multiplier).times(clicksPerPress(kitchen, context)).toString(),
    donutsPerSecond: donutsPerSecond(kitchen, context).toString(),
    autoClickers: offers.item('autoClicker'),
    multipliers: offers.item('multiplier'),
  };
  const career: CareerView = {
    revealed: partsRevealed(kitchen, setup),
    bulk: kitchen.bulk,
    oven: offers.oven(),
    machines: machines.map((id) => offers.item(id)),
    producers: viewProducers(kitchen, setup),
    upgrades: upgradesOnSale(setup).map((upgrade) => offers.upgrade(upgrade)),
    canBuyAll: canBuyAnUpgrade(kitchen, setup),
    ownedUpgrades: [...kitchen.branch.run.upgrades],
    locked: nextLocked(setup, machines.length),
    savingFor: viewSavings(kitchen, setup),
    pace: paceOf(kitchen),
    goldenDonuts: kitchen.golden.waiting,
    splitDonuts: [...kitchen.splitDonuts],
    boosts: BOOST_IDS.flatMap((id) => {
      const left = kitchen.boosts[id];
      return left ? [{ id, secondsLeft: Math.ceil(left / SECOND) }] : [];
    }),
    retirement: viewRetirement(kitchen, setup),
    news: newsOf(kitchen, setup.rules.news),
    goalProgress: goal && Math.min(1, measure(kitchen, goal.measure) / goal.amount),
  };
  offers.markBest();
  return { core, career };
}

function viewSavings(kitchen: Kitchen, setup: Setup): CareerView['savingFor'] {
  const goal = isShopping(kitchen, setup) && savingFor(kitchen, setup);
  return goal ? { id: idOf(goal), pinned: idOf(goal) === kitchen.branch.run.pinned } : null;
}
