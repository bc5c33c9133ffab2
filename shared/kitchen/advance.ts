import { addCapped } from '../basics/counting';
import { SECOND } from '../basics/time';
import { goShopping, tripsDue } from './auto-buyer';
import { BOOST_IDS } from './content/golden';
import type { KitchenContext } from './context';
import { DonutMaker } from './donut-maker';
import { awaitGoldenDonuts } from './golden';
import { extendHistory } from './history';
import { clicksPerSecond, recordDonuts } from './production';
import { setupOf } from './setup';
import type { Kitchen } from './state';

/** With the auto-buyer off, the result is the same however the time is cut up. */
export function advanceKitchen(kitchen: Kitchen, ms: number, context: KitchenContext): void {
  if (ms <= 0) return;
  awaitGoldenDonuts(kitchen, ms, context);
  let remaining = ms;
  for (let trips = tripsDue(kitchen, ms, context); trips > 0; trips--) {
    const stretch = Math.floor(remaining / trips);
    bake(kitchen, stretch, context);
    goShopping(kitchen, context);
    remaining -= stretch;
  }
  bake(kitchen, remaining, context);
}

function bake(kitchen: Kitchen, ms: number, context: KitchenContext): void {
  if (ms === 0) return;
  const maker = new DonutMaker(kitchen.branch.run.core);
  for (let remaining = ms; remaining > 0;) {
    // The rate holds until the next boost runs out.
    const stretch = Math.min(remaining, ...BOOST_IDS.map((id) => kitchen.boosts[id] ?? Infinity));
    recordDonuts(kitchen, maker.activateAutoClickers(stretch / SECOND, clicksPerSecond(kitchen, context)));
    runDownBoosts(kitchen, stretch);
    remaining -= stretch;
  }
  const since = kitchen.timePlayed;
  kitchen.timePlayed = addCapped(since, ms);
  kitchen.branch.run.timePlayed = addCapped(kitchen.branch.run.timePlayed, ms);
  extendHistory(kitchen, setupOf(kitchen, context), since);
}

function runDownBoosts({ boosts }: Kitchen, ms: number): void {
  for (const id of BOOST_IDS) {
    const left = (boosts[id] ?? 0) - ms;
    if (left > 0) boosts[id] = left;
    else delete boosts[id];
  }
}
