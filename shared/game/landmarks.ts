import { earnCoins } from '../basics/purse';
import { DAY, SECOND } from '../basics/time';
import { managerTakings } from '../cafe/manager';
import { MANAGER_SHIFT } from '../cafe/state';
import { VALES } from '../commissions/content/vales';
import { medalsFrom, plansWon } from '../commissions/rewards';
import { BOOSTS } from '../kitchen/content/golden';
import { DonutMaker } from '../kitchen/donut-maker';
import { clicksPerSecond, recordDonuts } from '../kitchen/production';
import { sprinklesToGain } from '../kitchen/retirement';
import { setupOf } from '../kitchen/setup';
import { extendBoost } from '../kitchen/treats';
import { LANDMARK_NAMES, type LandmarkId } from '../landmarks/content/landmarks';
import type { LandmarksContext } from '../landmarks/context';
import { hasLightToSpare } from '../landmarks/lights';
import { flightFor, takeComet, takeEncore, takeGifts } from '../landmarks/occasions';
import { firstWithinReach } from '../landmarks/raising';
import { powerOf, type Landmarks } from '../landmarks/state';
import { viewLandmarks, type Figures, type LandmarksView } from '../landmarks/view';
import { msg } from '../text/phrase';
import { prestigeEachRound } from '../town/earshot';
import { figuresOf } from '../town/figures';
import { giftCoins } from '../town/gifts';
import { townLevel } from '../town/levels';
import { benefitsOf } from './benefits';
import { cafeContext, kitchenContext, townContext } from './context';
import { ignoreEvents, type Emit } from './events';
import { kitchenFigures } from './kitchen-figures';
import type { ReadyItem } from './ready';
import type { Career } from './state';

/** The villages give the plans, the Café's coins pay, and the lights change as often as the shop window. */
export function landmarksContext(career: Career, emit: Emit): LandmarksContext {
  return {
    purse: career,
    plans: plansWon(career.commissions),
    windowChangesADay: benefitsOf(career).recipes.windowChangesADay,
    now: career.kitchen.timePlayed,
    retirements: career.kitchen.retirements,
    emit: (event) => emit({ place: 'landmarks', event }),
  };
}

/** The Big Wheel. */
export function leaveTrippersGifts(career: Career, { shifts }: { shifts: number }, emit: Emit): void {
  const gifts = career.landmarks ? takeGifts(career.landmarks, shifts) : 0;
  if (gifts > 0) earnCoins(career, gifts * giftCoins(career.town, 1, townContext(career, emit)));
}

/** The Observatory and the Balloon Port. */
export function addToGoldenDonut({ landmarks, kitchen }: Career, _caught: unknown, emit: Emit): void {
  if (!landmarks) return;
  const flight = flightFor(landmarks, kitchen.boosts['slow-rise'] ?? 0);
  if (flight > 0) extendBoost(kitchen, 'slow-rise', flight);
  if (!takeComet(landmarks)) return;
  for (const id of ['sugar-rush', 'quick-fingers'] as const)
    extendBoost(kitchen, id, BOOSTS[id].seconds * SECOND);
  emit({ place: 'landmarks', event: { type: 'cometSeen' } });
}

/** The Opera House. Golden boosts are left out, or one could be timed to catch a whole day. */
export function playEncore(career: Career, { stars }: { stars: number }, emit: Emit): void {
  const { landmarks, kitchen } = career;
  const seconds = landmarks ? takeEncore(landmarks, stars, kitchen.timePlayed) / SECOND : 0;
  if (seconds === 0) return;
  const rate = clicksPerSecond(setupOf(kitchen, kitchenContext(career, emit)), {});
  const made = new DonutMaker(kitchen.branch.run.core).activateAutoClickers(seconds, rate);
  recordDonuts(kitchen, made);
  emit({ place: 'landmarks', event: { type: 'encorePlayed', seconds, donuts: made.toString() } });
}

/** The Great Donut. It counts whether it stands or not, so that its previews are true. */
export function countSprinklesToCome({ landmarks, kitchen }: Career): void {
  if (landmarks) landmarks.sprinklesToCome = sprinklesToGain(kitchen);
}

export function checkLandmarks(career: Career): ReadyItem | null {
  const { landmarks } = career;
  if (!landmarks) return null;
  const landmark = firstWithinReach(landmarks, landmarksContext(career, ignoreEvents));
  const text = landmark
    ? msg('The next stage of the {name} can be raised.', { name: LANDMARK_NAMES[landmark] })
    : hasLightToSpare(landmarks) && msg('A landmark stands dark, and you have a light to spare.');
  return text ? { id: 'landmarks', place: 'town', opens: { screen: 'landmarks', landmark }, text } : null;
}

export interface LandmarksScreenView extends LandmarksView {
  /** How near each plan is, in the order of `VALES`. */
  plans: { plan: LandmarkId; medals: number; isOpen: boolean }[];
}

export function viewLandmarksIn(
  career: Career,
  landmarks: Landmarks,
  draft?: LandmarkId[],
): LandmarksScreenView {
  const { commissions, town } = career;
  const context = landmarksContext(career, ignoreEvents);
  return {
    ...viewLandmarks(landmarks, context, (tried) => figuresIn({ ...career, landmarks: tried }), draft),
    plans: VALES.map(({ plan, villages, level }) => ({
      plan,
      medals: commissions ? medalsFrom(commissions, villages) : 0,
      isOpen: townLevel(town) >= level,
    })),
  };
}

function figuresIn(career: Career): Figures {
  const { cafe, town, landmarks } = career;
  const { donutsPerSecond, afterANight } = kitchenFigures(career);
  const inTown = townContext(career, ignoreEvents);
  const shifts = cafe.manager ? DAY / MANAGER_SHIFT : 0;
  const gifts = shifts / (powerOf(landmarks, 'big-wheel') ?? Infinity);
  return {
    donutsPerSecond,
    afterANight,
    prestigePerRound: prestigeEachRound(figuresOf(town).score, inTown.benefits),
    coinsADay:
      shifts * managerTakings(cafe, cafeContext(career, ignoreEvents)) + gifts * giftCoins(town, 1, inTown),
  };
}
