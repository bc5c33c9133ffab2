import { expect, it } from 'vitest';
import { sumOf } from '../../shared/basics/lists';
import { HOUR, MINUTE, SECOND } from '../../shared/basics/time';
import { kitchenContext } from '../../shared/game/context';
import { ignoreEvents } from '../../shared/game/events';
import { applyKitchenAction } from '../../shared/kitchen/actions';
import { advanceKitchen } from '../../shared/kitchen/advance';
import { FILLING_IDS, FILLINGS, treatIn, type Treat } from '../../shared/kitchen/content/golden';
import { HALVES, SPLIT_IDS, SPLITS } from '../../shared/kitchen/content/split-donuts';
import { curveOf, priceOfNext } from '../../shared/kitchen/prices';
import { donutsPerSecond } from '../../shared/kitchen/production';
import { setupOf } from '../../shared/kitchen/setup';
import { givePrize, prizeOf } from '../../shared/kitchen/treats';
import { viewSplitDonut } from '../../shared/kitchen/views/split-donut';
import { readSave } from '../../shared/save/read';
import { releasedText } from '../fixtures/released';
import { betterHalf } from './half-player';

/** A player at work who has just shopped, one who is saving up, and one who looks in for a moment on a full till. */
const MOMENTS = [
  { secondsInHand: 10, clicksFor: 10 * MINUTE, retiresIn: 2 * HOUR },
  { secondsInHand: 1000, clicksFor: 5 * MINUTE, retiresIn: 48 * HOUR },
  { secondsInHand: 20_000, clicksFor: 0, retiresIn: 16 * HOUR },
];
const SITUATIONS = ['hour-1.json', 'day-3.json', 'day-30.json'].flatMap((save) =>
  MOMENTS.map((moment) => ({ save, ...moment })),
);
type Situation = (typeof SITUATIONS)[number];

function kitchenIn({ save, secondsInHand }: Situation) {
  const { career } = readSave(releasedText(save));
  const kitchen = Object.assign(career.kitchen, {
    boosts: {},
    autoBuyerOn: false,
    splitDonuts: [...SPLIT_IDS],
  });
  const context = kitchenContext(career, ignoreEvents);
  const rate = donutsPerSecond(kitchen, context);
  kitchen.branch.run.core.donuts = rate.times(secondsInHand);
  return { kitchen, context, rate, setup: setupOf(kitchen, context) };
}

/** Plays the situation out by the real rules. Gives the donuts in hand at the end, in seconds of production. */
function playOut(situation: Situation, treat?: Treat) {
  const { kitchen, context, rate, setup } = kitchenIn(situation);
  const prize = treat && prizeOf(kitchen, setup, treat);
  if (prize) givePrize(kitchen, prize);
  for (let clicked = 0; clicked < situation.clicksFor;) {
    const span = Math.min(30 * SECOND, situation.clicksFor - clicked, ...Object.values(kitchen.boosts));
    applyKitchenAction(kitchen, { type: 'click', times: (3 * span) / SECOND }, context);
    advanceKitchen(kitchen, span, context);
    clicked += span;
  }
  advanceKitchen(kitchen, situation.retiresIn, context);
  // A machine is worth no more than it would have cost.
  const price =
    prize && 'item' in prize && priceOfNext(curveOf(setup.rules, prize.item), setup.counts[prize.item]);
  return { made: +kitchen.branch.run.core.donuts.div(rate), most: price ? +price.div(rate) : Infinity };
}

const TRIALS = SITUATIONS.map((situation) => {
  const without = playOut(situation).made;
  const worth = (treat: Treat) => {
    const { made, most } = playOut(situation, treat);
    return Math.min(made - without, most);
  };
  const { kitchen, context } = kitchenIn(situation);
  const splits = SPLIT_IDS.map((split) => {
    const pick = betterHalf(viewSplitDonut(kitchen, context, split)!, situation).id;
    const atRandom = sumOf(SPLITS[split].halves, (half) => worth(HALVES[half].treat)) / 2;
    return { pick, thinking: worth(HALVES[pick].treat), atRandom };
  });
  const weighed = sumOf(FILLING_IDS, (id) => FILLINGS[id].weight * worth(treatIn(id)));
  return { plain: weighed / sumOf(FILLING_IDS, (id) => FILLINGS[id].weight), splits };
});

it.each(SPLIT_IDS)(
  '%s rewards thought, is worth about a plain golden donut, and has no one answer',
  (split) => {
    const trials = TRIALS.map(({ splits }) => splits[SPLIT_IDS.indexOf(split)]);
    const mean = (ratio: (trial: (typeof trials)[number], index: number) => number) =>
      sumOf(trials, ratio) / trials.length;
    const overRandom = mean(({ thinking, atRandom }) => thinking / atRandom);
    const overPlain = mean(({ thinking }, index) => thinking / TRIALS[index].plain);
    expect(new Set(trials.map(({ pick }) => pick))).toEqual(new Set(SPLITS[split].halves));
    expect(overRandom).toBeGreaterThan(1.15);
    expect(overPlain).toBeGreaterThan(0.75);
    expect(overPlain).toBeLessThan(1.25);
  },
);
