import { SECOND } from '../basics/time';
import { digitsOf } from './prices';
import { inDonuts } from './production';
import type { Setup } from './setup';
import { HISTORY_POINTS, type Kitchen } from './state';

const FIRST_STEP = 10 * SECOND;

/** The time between points. It doubles whenever the chart fills, so the whole Career always fits. */
export function historyStep(timePlayed: number): number {
  let step = FIRST_STEP;
  while (timePlayed >= step * HISTORY_POINTS) step *= 2;
  return step;
}

/** Brings the chart up to now, given that production has been that of `setup` ever since `since`. */
export function extendHistory(kitchen: Kitchen, setup: Setup, since: number): void {
  const step = historyStep(kitchen.timePlayed);
  const thinning = step / historyStep(since);
  const length = Math.floor(kitchen.timePlayed / step) + 1;
  if (thinning === 1 && length === kitchen.history.length) return;

  const point = Number(digitsOf(inDonuts(setup, setup.output.perSecond).plus(1)).toFixed(4));
  const before = kitchen.history;
  kitchen.history = Array.from({ length }, (_, index) => before[index * thinning] ?? point);
}
