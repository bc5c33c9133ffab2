import { recordOf, sumOf } from '../../../shared/basics/lists';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { addUp, benefitsOf } from '../../../shared/game/benefits';
import type { Benefit } from '../../../shared/game/content/benefit';
import { kitchenContext } from '../../../shared/game/context';
import { ignoreEvents } from '../../../shared/game/events';
import { landmarkBenefits, lightsOf } from '../../../shared/game/landmark-benefits';
import type { Career } from '../../../shared/game/state';
import {
  BOOST_IDS,
  BOOSTS,
  FILLING_IDS,
  USUAL_GOLDEN_WAIT,
  type FillingId,
} from '../../../shared/kitchen/content/golden';
import { timesOver, type Grant, type KitchenBenefit } from '../../../shared/kitchen/content/grants';
import { MULTIPLIER_FACTOR, STEADY_CLICKING } from '../../../shared/kitchen/content/items';
import { weightOf } from '../../../shared/kitchen/golden';
import { batchClicks } from '../../../shared/kitchen/treats';
import { effectsGranted, strengthsOf } from '../../../shared/kitchen/grants';
import type { Output } from '../../../shared/kitchen/output';
import { outputWithEffects, setupOf, type Setup } from '../../../shared/kitchen/setup';
import type { Kitchen } from '../../../shared/kitchen/state';
import { windowBenefits } from '../../../shared/recipes/window/benefits';
import type { Arrangement } from '../../../shared/recipes/window/state';

// The sums that a thoughtful player could do from the recipes' cards and Stats.

/** So long at the donut, then so long away, over and over. */
export const ROUTINES = {
  active: { here: DAY, away: 0 },
  casual: { here: 8 * MINUTE, away: 8 * HOUR - 8 * MINUTE },
  daily: { here: 8 * MINUTE, away: DAY - 8 * MINUTE },
};
export type Routine = (typeof ROUTINES)[keyof typeof ROUTINES];

/** What a player may want besides donuts, and the factor that a window gives it. */
export const AIMS = {
  donuts: () => 1,
  tips: ({ cafe }) => 1 + cafe.tipsPercent / 100,
  manager: ({ cafe }) => 1 + cafe.managerPercent / 100,
  training: ({ town }) => 1 + town.trainingPercent / 100,
  batches: ({ recipes }) => recipes.batchSpeed,
  friendship: ({ regulars }) => regulars.friendshipRate,
} satisfies Record<string, (totals: ReturnType<typeof addUp>) => number>;
export type Aim = keyof typeof AIMS;

/** An aim counts half as much as donuts do. */
const WEIGHT_OF_AIM = 0.5;
/** A recipe that grows on show is judged as it will be after this long. */
const PATIENCE = 4 * DAY;

export type Worth = (arrangement: Arrangement) => number;

/** What each window is worth over the coming day, as a factor on an empty one, with all else that is at work. */
export function worthIn(career: Career, routine: Routine, aim: Aim = 'donuts', patience = PATIENCE): Worth {
  const recipes = career.recipes!;
  const { found, window } = recipes;
  const { timePlayed } = career.kitchen;
  const since = recordOf(found, (id) => (window.since[id] ?? timePlayed) - patience);
  const lights = lightsOf(career);
  const others = benefitsOf({
    ...career,
    landmarks: null,
    recipes: { ...recipes, window: { ...window, onShow: [] } },
  }).kitchen.map((benefit) => ({
    ...benefit,
    kitchen: (benefit.kitchen ?? []).flatMap((grant) => inTheLongRun(grant)),
  }));
  const incomeWith = worthOfBenefits(career, routine, others);
  const incomeFrom = (onShow: Arrangement, benefits: Benefit[]) =>
    incomeWith([...benefits, ...(lights ? landmarkBenefits(lights, onShow) : [])]);
  const empty = incomeFrom([], []);

  const known = new Map<string, number>();
  return (onShow) => {
    const key = onShow.join();
    if (!known.has(key)) {
      const benefits = windowBenefits({ onShow, since, recipesFound: found.length });
      const forAim = aim === 'donuts' ? 1 : AIMS[aim](addUp(benefits)) ** WEIGHT_OF_AIM;
      known.set(key, (incomeFrom(onShow, benefits) / empty) * forAim);
    }
    return known.get(key)!;
  };
}

/** A train's calls count for their share of its lap, and what comes to stay counts in full. A voyage's toll will pass. */
function inTheLongRun(grant: Grant): Grant[] {
  if (grant.kind !== 'scheduled') return [grant];
  const { from, until, every, effect } = grant;
  if (every) return [timesOver(effect, (until - from) / every)];
  return until === Infinity ? [effect] : [];
}

/** In no particular unit, with these benefits on top of `others`, in place of the Career's own. */
export function worthOfBenefits(
  career: Career,
  routine: Routine,
  others: KitchenBenefit[] = [],
): (benefits: Benefit[]) => number {
  // Most never change, and so are worked in just once.
  const isTimed = ({ kitchen = [] }: KitchenBenefit) => kitchen.some((grant) => 'effect' in grant);
  const [timed, steady] = [others.filter(isTimed), others.filter((benefit) => !isTimed(benefit))];
  const base = setupOf({ ...career.kitchen }, { ...kitchenContext(career, ignoreEvents), benefits: steady });
  const moments = momentsOf(career.kitchen, routine);
  return (benefits) => {
    // Nobody reads their words here.
    const unsaid = benefits.map((benefit) => ({ ...benefit, does: benefit.source }));
    return incomeOf(outputsIn(base, [...timed, ...unsaid]), moments, routine);
  };
}

/** The Kitchen as it stands at the times that the routine is made of, half a day from now. */
function momentsOf(kitchen: Kitchen, { away }: Routine) {
  const { branch, golden, habits, timePlayed } = kitchen;
  const run = { ...branch.run, timePlayed: branch.run.timePlayed + DAY / 2 };
  const moment = (alone: number, boosted: boolean): Kitchen => ({
    ...kitchen,
    branch: { ...branch, run },
    golden: { ...golden, waiting: alone > 0 ? 1 : 0, dueIn: MINUTE },
    habits: { ...habits, notedAt: timePlayed - alone },
    boosts: boosted ? { 'slow-rise': MINUTE } : {},
  });
  return {
    here: moment(0, false),
    hereBoosted: moment(0, true),
    awayBoosted: moment(MINUTE, true),
    hoursAway: Array.from({ length: Math.ceil(away / HOUR) }, (_, hour) => ({
      kitchen: moment((hour + 0.5) * HOUR, false),
      length: Math.min(HOUR, away - hour * HOUR),
    })),
  };
}

function outputsIn(base: Setup, benefits: KitchenBenefit[]): (kitchen: Kitchen) => Output {
  let last: { key: string; output: Output } | undefined;
  return (kitchen) => {
    const strengths = strengthsOf(kitchen, { benefits, townLevel: base.townLevel });
    const key = strengths.join();
    if (last?.key !== key) {
      const effects = effectsGranted(benefits, strengths).map(({ effect }) => effect);
      last = { key, output: outputWithEffects(base, effects) };
    }
    return last.output;
  };
}

/** Plain clicks in one round of the routine, with the oven full. */
function incomeOf(
  outputAt: (kitchen: Kitchen) => Output,
  moments: ReturnType<typeof momentsOf>,
  { here, away }: Routine,
) {
  const plain = outputAt(moments.here);
  const boosted = outputAt(moments.hereBoosted);
  const { goldenRate, goldenSize, goldenPlate, boostLength, ovenRoom } = plain.tuning;
  const caught = (away > 0 ? goldenPlate : 0) + (here * goldenRate) / USUAL_GOLDEN_WAIT;
  const caughtWith = (id: FillingId) =>
    (caught * weightOf(id, plain)) / sumOf(FILLING_IDS, (one) => weightOf(one, plain));

  const lift = { everything: 1, hand: 1 };
  let unboosted = 1;
  let leftOver = 0;
  for (const id of BOOST_IDS) {
    const { lifts, factor, seconds } = BOOSTS[id];
    const time = caughtWith(id) * seconds * SECOND * goldenSize * boostLength;
    // On a short visit there may be none of this kind at all, and what there is may outlast it.
    const share = Math.min(time / here, 1 - Math.exp(-caughtWith(id)));
    lift[lifts] *= 1 + share * (factor - 1);
    unboosted *= 1 - share;
    if (id === 'slow-rise') leftOver = Math.min(away, time - share * here);
  }

  const clicking = ({ perSecond, perPress }: Output, hand = 1) =>
    perSecond + STEADY_CLICKING * perPress * hand;
  const whileHere =
    lift.everything * clicking(boosted, lift.hand) - unboosted * (clicking(boosted) - clicking(plain));
  const afterLeaving = outputAt(moments.awayBoosted).perSecond * BOOSTS['slow-rise'].factor;
  const hours = moments.hoursAway.map(({ kitchen, length }) => ({
    rate: outputAt(kitchen).perSecond,
    length,
  }));
  const batches =
    caughtWith('fresh-batch') *
    goldenSize *
    (unboosted * batchClicks(plain) + (1 - unboosted) * batchClicks(boosted));
  const baked =
    here * whileHere +
    sumOf(hours, ({ rate, length }) => rate * length) +
    leftOver * (afterLeaving - (hours[0]?.rate ?? 0));
  return (baked / SECOND + batches) * MULTIPLIER_FACTOR ** ovenRoom;
}
