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
  treatIn,
  USUAL_GOLDEN_WAIT,
  type FillingId,
} from './content/golden';
import { STEADY_CLICKING } from './content/items';
import { SPLIT_ODDS, SPLITS, type SplitId } from './content/split-donuts';
import type { KitchenContext } from './context';
import { noteHabit, type Pace } from './habits';
import type { Output } from './output';
import { setupOf } from './setup';
import { splitsToDeal } from './split-donuts';
import { randomWait, type Kitchen } from './state';
import { batchClicks, givePrize, prizeOf } from './treats';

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
  const splits = splitsToDeal(kitchen);
  const filling = randomChoice(kitchen.random, [...FILLING_IDS, ...splits], (id) =>
    isSplit(id) ? SPLIT_ODDS.weight : weightOf(id, setup.output),
  );
  if (isSplit(filling)) {
    kitchen.splitDonuts = [...kitchen.splitDonuts, filling];
    return context.emit({ type: 'goldenCaught', filling, prize: null });
  }
  const prize = prizeOf(kitchen, setup, treatIn(filling));
  givePrize(kitchen, prize);
  context.emit({ type: 'goldenCaught', filling, prize });
}

function isSplit(id: FillingId | SplitId): id is SplitId {
  return id in SPLITS;
}

export function weightOf(filling: FillingId, { tuning }: Output): number {
  return FILLINGS[filling].weight * (tuning.fillings[filling] ?? 1);
}

/** The share of the golden donuts due that the player is there to catch. */
export function attentiveness({ tuning }: Output, pace: Pace): number {
  return Math.min(1, (pace.goldenDonutsPerSecond * USUAL_GOLDEN_WAIT) / SECOND / tuning.goldenRate);
}

/** What golden donuts add to this player's second on average, in plain clicks. A split one counts as an average one. */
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
