import { addCapped } from '../basics/counting';
import { sumOf } from '../basics/lists';
import { randomChoice } from '../basics/random';
import { Refusal } from '../basics/refusal';
import { SECOND } from '../basics/time';
import { msg } from '../text/phrase';
import {
  BOOST_IDS,
  BOOSTS,
  FILLING_IDS,
  FILLINGS,
  GOLDEN,
  USUAL_GOLDEN_WAIT,
  type BoostId,
  type FillingId,
} from './content/golden';
import { COUNT_LIMIT, MACHINE_IDS, STEADY_CLICKING } from './content/items';
import type { KitchenContext } from './context';
import { setCount } from './counts';
import { DonutMaker } from './donut-maker';
import type { Prize } from './events';
import { noteHabit, type Pace } from './habits';
import type { Output } from './output';
import { recordDonuts, tidy } from './production';
import { setupOf, type Setup } from './setup';
import { LONGEST_BOOST, randomWait, type Kitchen } from './state';

export function goldenDonutsWaiting(kitchen: Kitchen): number {
  return kitchen.golden.waiting;
}

/** The countdown rests while the plate is full, so a year away draws no more random numbers than an hour. */
export function awaitGoldenDonuts(
  kitchen: Kitchen,
  ms: number,
  { tuning }: Output,
  context: KitchenContext,
): void {
  const { golden } = kitchen;
  let remaining = ms;
  while (golden.waiting < tuning.goldenPlate) {
    if (remaining < golden.dueIn) {
      golden.dueIn -= remaining;
      return;
    }
    remaining -= golden.dueIn;
    golden.waiting++;
    golden.dueIn = Math.round(randomWait(kitchen.random, GOLDEN.waitMinutes) / tuning.goldenRate);
    context.emit({ type: 'goldenAppeared' });
  }
}

export function catchGoldenDonut(kitchen: Kitchen, context: KitchenContext): void {
  if (kitchen.golden.waiting === 0) throw new Refusal('noGoldenDonut', msg('No golden donut is waiting.'));
  kitchen.golden.waiting--;
  kitchen.golden.caught = addCapped(kitchen.golden.caught, 1);
  noteHabit(kitchen, 'goldenDonuts', 1);
  const setup = setupOf(kitchen, context);
  const filling = randomChoice(kitchen.random, FILLING_IDS, (id) => weightOf(id, setup.output));
  context.emit({
    type: 'goldenCaught',
    filling,
    prize: givePrize(kitchen, setup, filling),
  });
}

export function weightOf(filling: FillingId, { tuning }: Output): number {
  return FILLINGS[filling].weight * (tuning.fillings[filling] ?? 1);
}

function givePrize(kitchen: Kitchen, { counts, output, bonus }: Setup, filling: FillingId): Prize {
  const { goldenSize, boostLength } = output.tuning;
  if (filling === 'free-sample') {
    const item = MACHINE_IDS.findLast((machine) => counts[machine] > 0) ?? 'autoClicker';
    setCount(kitchen, item, Math.min(counts[item] + 1, COUNT_LIMIT));
    return { item };
  }
  if (filling === 'fresh-batch') {
    const clicks = tidy(batchClicks(output) * goldenSize * bonus);
    const made = new DonutMaker(kitchen.branch.run.core).click(clicks);
    recordDonuts(kitchen, made);
    return { donuts: made.toString() };
  }
  const seconds = Math.round(BOOSTS[filling].seconds * goldenSize * boostLength);
  extendBoost(kitchen, filling, seconds * SECOND);
  return { seconds };
}

export function extendBoost({ boosts }: Kitchen, id: BoostId, ms: number): void {
  boosts[id] = Math.min((boosts[id] ?? 0) + ms, LONGEST_BOOST);
}

/** A Fresh Batch of the usual size, in plain clicks. It is the same however the player plays. */
export function batchClicks({ perSecond, perPress }: Output): number {
  return (perSecond + STEADY_CLICKING * perPress) * GOLDEN.batchSeconds;
}

/** The share of the golden donuts due that the player is there to catch. */
export function attentiveness({ tuning }: Output, pace: Pace): number {
  return Math.min(1, (pace.goldenDonutsPerSecond * USUAL_GOLDEN_WAIT) / SECOND / tuning.goldenRate);
}

/** What golden donuts add to this player's second on average, in plain clicks. */
export function goldenClicks(output: Output, pace: Pace): number {
  const whileHere = pace.clicksPerSecond / attentiveness(output, pace) || 0;
  const clicking = Math.max(pace.clicksPerSecond, Math.min(whileHere, STEADY_CLICKING));
  const hand = clicking * output.perPress;
  const lifted = { everything: output.perSecond + hand, hand };
  let clicks = weightOf('fresh-batch', output) * batchClicks(output);
  for (const id of BOOST_IDS) {
    const { lifts, factor, seconds } = BOOSTS[id];
    clicks += weightOf(id, output) * (factor - 1) * seconds * output.tuning.boostLength * lifted[lifts];
  }
  const totalWeight = sumOf(FILLING_IDS, (id) => weightOf(id, output));
  return (clicks / totalWeight) * output.tuning.goldenSize * pace.goldenDonutsPerSecond;
}
