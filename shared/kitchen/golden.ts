import { addCapped } from '../basics/counting';
import { sumOf } from '../basics/lists';
import { randomChoice } from '../basics/random';
import { Refusal } from '../basics/refusal';
import { MINUTE, SECOND } from '../basics/time';
import { msg } from '../text/phrase';
import { BOOST_IDS, BOOSTS, FILLING_IDS, FILLINGS, GOLDEN, type FillingId } from './content/golden';
import { COUNT_LIMIT, MACHINE_IDS, STEADY_CLICKING } from './content/items';
import type { KitchenContext } from './context';
import { setCount } from './counts';
import { DonutMaker } from './donut-maker';
import type { Prize } from './events';
import type { Output } from './output';
import { recordDonuts, tidy } from './production';
import { setupOf, type Setup } from './setup';
import { LONGEST_BOOST, randomWait, type Kitchen } from './state';

export function goldenDonutsWaiting(kitchen: Kitchen): number {
  return kitchen.golden.waiting;
}

/** The countdown rests while the plate is full, so a year away draws no more random numbers than an hour. */
export function awaitGoldenDonuts(kitchen: Kitchen, ms: number, context: KitchenContext): void {
  const { golden } = kitchen;
  let remaining = ms;
  while (golden.waiting < GOLDEN.mostWaiting) {
    if (remaining < golden.dueIn) {
      golden.dueIn -= remaining;
      return;
    }
    remaining -= golden.dueIn;
    golden.waiting++;
    const { goldenRate } = setupOf(kitchen, context).output.tuning;
    golden.dueIn = Math.round(randomWait(kitchen.random, GOLDEN.waitMinutes) / goldenRate);
    context.emit({ type: 'goldenAppeared' });
  }
}

export function catchGoldenDonut(kitchen: Kitchen, context: KitchenContext): void {
  if (kitchen.golden.waiting === 0) throw new Refusal('noGoldenDonut', msg('No golden donut is waiting.'));
  kitchen.golden.waiting--;
  kitchen.golden.caught = addCapped(kitchen.golden.caught, 1);
  const filling = randomChoice(kitchen.random, FILLING_IDS, (id) => FILLINGS[id].weight);
  context.emit({
    type: 'goldenCaught',
    filling,
    prize: givePrize(kitchen, setupOf(kitchen, context), filling),
  });
}

function givePrize(kitchen: Kitchen, { counts, output, bonus }: Setup, filling: FillingId): Prize {
  const { goldenSize } = output.tuning;
  if (filling === 'free-sample') {
    const item = MACHINE_IDS.findLast((machine) => counts[machine] > 0) ?? 'autoClicker';
    setCount(kitchen, item, Math.min(counts[item] + 1, COUNT_LIMIT));
    return { item };
  }
  if (filling === 'fresh-batch') {
    const clicks = tidy(steadyClicks(output) * GOLDEN.batchSeconds * goldenSize * bonus);
    const made = new DonutMaker(kitchen.branch.run.core).click(clicks);
    recordDonuts(kitchen, made);
    return { donuts: made.toString() };
  }
  const seconds = Math.round(BOOSTS[filling].seconds * goldenSize);
  kitchen.boosts[filling] = Math.min((kitchen.boosts[filling] ?? 0) + seconds * SECOND, LONGEST_BOOST);
  return { seconds };
}

/** A second of production and of steady clicking, in plain clicks. */
export function steadyClicks({ perSecond, perPress }: Output): number {
  return perSecond + STEADY_CLICKING * perPress;
}

const TOTAL_WEIGHT = sumOf(FILLING_IDS, (id) => FILLINGS[id].weight);
const USUAL_WAIT_SECONDS = (((GOLDEN.waitMinutes[0] + GOLDEN.waitMinutes[1]) / 2) * MINUTE) / SECOND;

/** What golden donuts of the usual size and frequency add to a steady clicker's second, on average. */
export function usualGoldenClicks(output: Output): number {
  const lifted = { everything: steadyClicks(output), hand: STEADY_CLICKING * output.perPress };
  let clicks = FILLINGS['fresh-batch'].weight * GOLDEN.batchSeconds * lifted.everything;
  for (const id of BOOST_IDS) {
    const { lifts, factor, seconds } = BOOSTS[id];
    clicks += FILLINGS[id].weight * (factor - 1) * seconds * lifted[lifts];
  }
  return clicks / TOTAL_WEIGHT / USUAL_WAIT_SECONDS;
}
