import { Amount } from '../basics/amount';
import { SECOND } from '../basics/time';
import { GOLDEN, type BoostId, type Treat } from './content/golden';
import { COUNT_LIMIT, STEADY_CLICKING } from './content/items';
import { countOf, setCount } from './counts';
import type { Prize } from './events';
import type { Output } from './output';
import { inDonuts, recordDonuts } from './production';
import type { Setup } from './setup';
import { LONGEST_BOOST, type Kitchen } from './state';

/** What a treat comes to in this Kitchen, as it stands. */
export function prizeOf(kitchen: Kitchen, setup: Setup, treat: Treat): Prize {
  const { rules, counts, output } = setup;
  const { goldenSize, boostLength } = output.tuning;
  switch (treat.kind) {
    case 'boost':
      return { boost: treat.boost, seconds: Math.round(treat.seconds * goldenSize * boostLength) };
    case 'batch':
      return { donuts: inDonuts(setup, batchClicks(output, treat.seconds) * goldenSize).toString() };
    case 'interest': {
      const earned = kitchen.branch.run.core.donuts.times(treat.percent).div(100);
      const most = inDonuts(setup, output.perSecond * treat.mostSeconds * goldenSize);
      return { donuts: Amount.min(earned, most).toString() };
    }
    case 'machine': {
      const owned = rules.machines.filter((machine) => counts[machine] > 0);
      return { item: owned.at(-1 - treat.stepsBack) ?? owned[0] ?? 'autoClicker' };
    }
  }
}

export function givePrize(kitchen: Kitchen, prize: Prize): void {
  if ('boost' in prize) {
    extendBoost(kitchen, prize.boost, prize.seconds * SECOND);
  } else if ('item' in prize) {
    setCount(kitchen, prize.item, Math.min(countOf(kitchen, prize.item) + 1, COUNT_LIMIT));
  } else {
    const { core } = kitchen.branch.run;
    core.donuts = core.donuts.plus(prize.donuts);
    recordDonuts(kitchen, new Amount(prize.donuts));
  }
}

export function extendBoost({ boosts }: Pick<Kitchen, 'boosts'>, id: BoostId, ms: number): void {
  boosts[id] = Math.min((boosts[id] ?? 0) + ms, LONGEST_BOOST);
}

/** So many seconds of production and steady clicking, in plain clicks. It is the same however the player plays. */
export function batchClicks({ perSecond, perPress }: Output, seconds: number = GOLDEN.batchSeconds): number {
  return (perSecond + STEADY_CLICKING * perPress) * seconds;
}
