import { rulesOf } from './day-rules';
import { expectedScore } from './outlook/day-book';
import type { Worker } from './outlook/work';
import type { Terms } from './terms';

export type { Worker };

/** The score that `worker` can expect. It is worked out from the rules, and plays no shift. */
export function outlookOf(terms: Terms, worker: Worker): number {
  return Math.round(expectedScore(rulesOf({ terms }), worker));
}
