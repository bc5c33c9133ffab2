import { bestOf } from '../../../shared/basics/lists';
import type { Purse } from '../../../shared/basics/purse';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { ignoreEvents } from '../../../shared/game/events';
import { kitchenFigures } from '../../../shared/game/kitchen-figures';
import { landmarksContext } from '../../../shared/game/landmarks';
import type { Career } from '../../../shared/game/state';
import { BOOSTS, GOLDEN, USUAL_GOLDEN_WAIT } from '../../../shared/kitchen/content/golden';
import { STEADY_CLICKING } from '../../../shared/kitchen/content/items';
import { LANDMARK_IDS, type LandmarkId } from '../../../shared/landmarks/content/landmarks';
import {
  LAST_STAGE,
  LONGEST_FLIGHT,
  MOST_LIT,
  POWERS,
  type Stage,
} from '../../../shared/landmarks/content/stages';
import { offerFor } from '../../../shared/landmarks/raising';
import { stagesRaised } from '../../../shared/landmarks/scenery';
import type { LandmarksView, Rises } from '../../../shared/landmarks/view';
import { HIGHEST_LEVEL } from '../../../shared/town/content/numbers';
import { townLevel } from '../../../shared/town/levels';
import type { Playthrough } from '../playthrough';

/** So long at the donut and so long away, over and over. */
export interface Habits {
  here: number;
  away: number;
  /** From the shift that they play on each visit, if they do. */
  stars: number;
  /** What 1% more prestige or coins is worth to them, where 1% more donuts is 1. */
  loveOfTown: number;
}

const CASUAL: Habits = { here: 8 * MINUTE, away: 8 * HOUR - 8 * MINUTE, stars: 1, loveOfTown: 0.5 };
const THINKS_AGAIN_AFTER = 5 * DAY;

type Worth = (id: LandmarkId, stage: Stage, rises: Rises) => number;

/** In percent: the sums that a thoughtful player could do from the screen, Stats and their own habits. */
function worthIn(career: Career, { here, away, stars, loveOfTown }: Habits): Worth {
  const figures = kitchenFigures(career);
  const machines = Number(figures.donutsPerSecond);
  const hand = Number(figures.clickValue) * STEADY_CLICKING;
  const percentOfAll = (rate: number, ms: number) =>
    (100 * rate * ms) / (machines * (here + away) + hand * here) || 0;
  const golden = GOLDEN.plate + here / USUAL_GOLDEN_WAIT;
  const { 'sugar-rush': rush, 'quick-fingers': fingers, 'slow-rise': rise } = BOOSTS;
  const comet =
    percentOfAll((machines + hand) * (rush.factor - 1), rush.seconds * SECOND) +
    percentOfAll(hand * rush.factor * (fingers.factor - 1), fingers.seconds * SECOND);

  return (id, stage, rises) => {
    const power = POWERS[id][stage];
    if (id === 'observatory') return (comet * golden) / power;
    if (id === 'opera-house') return percentOfAll((machines * stars * power) / 100, here + away);
    if (id === 'balloon-port') {
      const flight = Math.min(golden * power * MINUTE, LONGEST_FLIGHT + here);
      return (
        percentOfAll(machines * (rise.factor - 1), flight) + percentOfAll(hand * (rise.factor - 1), here)
      );
    }
    return (
      (rises.donutsPerSecond + rises.afterANight) / 2 +
      loveOfTown * (rises.prestigePerRound + rises.coinsADay)
    );
  };
}

export function chooseLights(career: Career, { landmarks }: LandmarksView, habits: Habits): LandmarkId[] {
  const worth = worthIn(career, habits);
  const best = landmarks
    .flatMap(({ id, stage, rises }) => (stage && rises ? { id, worth: worth(id, stage, rises) } : []))
    .sort((first, second) => second.worth - first.worth)
    .slice(0, MOST_LIT);
  return LANDMARK_IDS.filter((id) => best.some((one) => one.id === id));
}

/** Any landmark not yet begun, and otherwise the stage that adds most for its price. */
function chooseWorks(career: Career, { landmarks }: LandmarksView, habits: Habits): LandmarkId | undefined {
  const worth = worthIn(career, habits);
  const offers = landmarks.flatMap(({ id, stage, rises, next }) => {
    if (!next || next.status === 'noPlan') return [];
    const gain = stage && rises ? worth(id, next.stage, next.rises) - worth(id, stage, rises) : Infinity;
    return { id, value: gain / next.price };
  });
  return bestOf(offers, ({ value }) => value)?.id;
}

const thoughts = new WeakMap<Playthrough, { about: string; wanted: LandmarkId | undefined }>();

function wantedOffer(play: Playthrough) {
  const { career } = play.game;
  const id = thoughts.get(play)?.wanted;
  const offer =
    id && career.landmarks && offerFor(career.landmarks, id, landmarksContext(career, ignoreEvents));
  return id && offer ? { id, ...offer } : null;
}

/** The coins that the Town may have. Only a new landmark is saved up for: later stages get what is left over. */
export function purseAfterSavings(play: Playthrough, savedForCafe: number): Readonly<Purse> {
  const offer = wantedOffer(play);
  const saved = savedForCafe + (offer?.stage === 1 ? offer.price : 0);
  return {
    get coins() {
      return Math.max(0, play.game.career.coins - saved);
    },
  };
}

/** Raises the stage that it wanted if it can, and thinks about the lights if there is news. Returns the kinds of decision made. */
export function visitLandmarks(play: Playthrough): string[] {
  const { career } = play.game;
  const { landmarks, kitchen, town } = career;
  if (!landmarks) return [];
  const { plans } = landmarksContext(career, ignoreEvents);
  const decisions: string[] = [];
  const offer = wantedOffer(play);
  if (offer?.status === 'ready') {
    const rivals = plans.filter((id) => id !== offer.id && landmarks.stages[id] !== LAST_STAGE);
    play.send({ place: 'landmarks', action: { type: 'raiseLandmark', id: offer.id, stage: offer.stage } });
    if (rivals.length > 0) decisions.push('landmark');
  }

  const about = [
    stagesRaised(landmarks),
    plans.length,
    kitchen.retirements,
    Math.floor(play.now / THINKS_AGAIN_AFTER),
  ].join();
  if (thoughts.get(play)?.about === about) return decisions;
  const habits = townLevel(town) < HIGHEST_LEVEL ? CASUAL : { ...CASUAL, loveOfTown: CASUAL.loveOfTown / 2 };
  const view = play.open({ screen: 'landmarks' })!;
  const lit = chooseLights(career, view, habits);
  const isChange = lit.join() !== view.draft.join();
  const mustWait = isChange && view.secondsUntilTurn > 0;
  thoughts.set(play, { about: mustWait ? '' : about, wanted: chooseWorks(career, view, habits) });
  if (!isChange || mustWait) return decisions;
  play.send({ place: 'landmarks', action: { type: 'lightLandmarks', lit } });
  return [...decisions, 'lights'];
}
