import { memoize } from '../../../shared/basics/memoize';
import { newRandom } from '../../../shared/basics/random';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import type { CafeAction } from '../../../shared/cafe/actions';
import { STEADY_CLICKING } from '../../../shared/kitchen/content/items';
import type { LandmarkId } from '../../../shared/landmarks/content/landmarks';
import { allAt, giveLandmarks } from '../../unit/landmarks/raised';
import { CASUAL, playShift } from '../cafe/players';
import { Playthrough } from '../playthrough';
import { bestWindow, careerAt, type Stage } from '../recipes/window-stages';
import { ROUTINES, worthIn } from '../recipes/window-worth';
import type { Habits } from './player';

// The lights in real games, by the real commands. Nothing is bought, so that the lights are all that differs.

const TURN = 15 * SECOND;
const DURATION = 2 * DAY;

const every = (period: number, here: number) => ({ here, away: period - here, stars: 0, loveOfTown: 0 });

export const HABITS = {
  daily: every(DAY, MINUTE),
  casual: every(8 * HOUR, 8 * MINUTE),
  clicker: every(DAY, 2 * HOUR),
  host: { ...every(DAY, MINUTE), stars: 3 },
  builder: { ...every(DAY, MINUTE), loveOfTown: 1 },
} satisfies Record<string, Habits>;
export type Player = keyof typeof HABITS;

/** A released save, and whether Fred has only just retired. */
export const MOMENTS = {
  'day 30': ['middle', false],
  'day 180': ['late', false],
  'day 180, starting a new Kitchen': ['late', true],
} as const;
export type Moment = keyof typeof MOMENTS;

const windowAt = memoize((stage: Stage) => {
  const career = careerAt(stage);
  return bestWindow(career, worthIn(career, ROUTINES.casual, 'donuts', 0), 1);
});

/** With all eight at their second stage. */
export function playFrom(moment: Moment, lit: readonly LandmarkId[]): Playthrough {
  const [stage, hasRetired] = MOMENTS[moment];
  const play = new Playthrough(1, Infinity, []);
  const career = Object.assign(play.game.career, careerAt(stage));
  if (hasRetired) {
    play.cook({ type: 'retire' });
    play.cook({ type: 'click', times: 100 });
    play.wait(HOUR);
  }
  career.kitchen.autoBuyerOn = false;
  career.recipes!.window.onShow = windowAt(stage);
  giveLandmarks(career, allAt(2), lit);
  play.cook({ type: 'click' });
  return play;
}

/** The donuts made, times the prestige and the coins as far as this player cares for them. */
export function worthPlayed(
  moment: Moment,
  { here, away, stars, loveOfTown }: Habits,
  lit: readonly LandmarkId[],
): number {
  const play = playFrom(moment, lit);
  const { career } = play.game;
  const { kitchen, town, cafe } = career;
  const before = { donuts: kitchen.lifetimeDonuts, prestige: town.prestige, coins: career.coins };
  const inCafe = (action: CafeAction) => play.send({ place: 'cafe', action });
  for (let passed = 0; passed < DURATION; passed += here + away) {
    play.wait(away);
    for (let spent = 0; spent < here; spent += TURN) {
      while (kitchen.golden.waiting > 0) play.cook({ type: 'catchGolden' });
      play.cook({ type: 'click', times: (STEADY_CLICKING * TURN) / SECOND });
      play.wait(TURN);
    }
    if (stars === 0) continue;
    playShift(cafe, inCafe, 1, CASUAL, newRandom(passed));
    inCafe({ type: 'closeReceipt' });
  }
  const ofTown = (town.prestige - before.prestige) * (career.coins - before.coins);
  return kitchen.lifetimeDonuts.minus(before.donuts).toNumber() * ofTown ** loveOfTown;
}
