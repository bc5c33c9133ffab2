import { memoize } from '../basics/memoize';
import { DAY, SECOND } from '../basics/time';
import { USUAL_GOLDEN_WAIT } from './content/golden';
import { STEADY_CLICKING } from './content/items';
import type { Kitchen } from './state';

/** Long enough to span a night and a working day, and short enough to follow a change of ways. */
const HABITS_FADE_OVER = 2 * DAY;
/** A new player is taken for a steady clicker, with the weight of this much play. */
const FIRST_IMPRESSION = 10 * SECOND;
/** Even a player who never clicks may have to, to start a Kitchen. */
const LEAST_CLICKING = 0.001;

/** How this player has lately played, averaged over all the time, their absences included. */
export interface Pace {
  clicksPerSecond: number;
  goldenDonutsPerSecond: number;
}

export function noteHabit(kitchen: Kitchen, what: 'clicks' | 'goldenDonuts', count: number): void {
  kitchen.habits = { ...fadedTallies(kitchen), notedAt: kitchen.timePlayed };
  kitchen.habits[what] += count;
}

export function paceOf(kitchen: Kitchen): Pace {
  const { clicks, goldenDonuts } = fadedTallies(kitchen);
  const fresh = Math.exp(-kitchen.timePlayed / HABITS_FADE_OVER);
  const watched = HABITS_FADE_OVER * (1 - fresh);
  const perSecond = (tally: number, assumed: number, over: number) =>
    Number((((tally + assumed * fresh) / (watched + over * fresh)) * SECOND).toPrecision(2));
  return samePace(
    Math.max(
      LEAST_CLICKING,
      perSecond(clicks, (STEADY_CLICKING * FIRST_IMPRESSION) / SECOND, FIRST_IMPRESSION),
    ),
    perSecond(goldenDonuts, 1, USUAL_GOLDEN_WAIT),
  );
}

/** Rounded, and one object for each value, so that advice can be cached by it. */
const samePace = memoize((clicksPerSecond: number, goldenDonutsPerSecond: number): Pace => ({
  clicksPerSecond,
  goldenDonutsPerSecond,
}));

function fadedTallies({ habits, timePlayed }: Kitchen) {
  const left = Math.exp(-Math.max(0, timePlayed - habits.notedAt) / HABITS_FADE_OVER);
  return { clicks: habits.clicks * left, goldenDonuts: habits.goldenDonuts * left };
}
