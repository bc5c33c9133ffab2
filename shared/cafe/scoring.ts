import { STEPS_PER_SECOND } from './content/timing';
import { clamp } from './movement';

export const TOP_SCORE = 100;
const LOWEST_SCORE = 20;
const TOP_SCORE_STEPS = 5 * STEPS_PER_SECOND;
const LOWEST_SCORE_STEPS = 20 * STEPS_PER_SECOND;

/** What one dish scores, by the steps since its customer sat down. */
export function scoreForWait(steps: number): number {
  const lateness = clamp((steps - TOP_SCORE_STEPS) / (LOWEST_SCORE_STEPS - TOP_SCORE_STEPS), 0, 1);
  return Math.floor(TOP_SCORE - (TOP_SCORE - LOWEST_SCORE) * lateness);
}
