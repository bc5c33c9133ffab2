import { STEPS_PER_SECOND } from '../content/timing';
import type { DayRules } from '../day-rules';
import { scoreForWait } from '../scoring';
import { ALLOWANCES } from './allowances';
import { meanOf } from './room';
import { inSeconds } from './work';

/** The wait that counts, once asking, dancing and cheering have each set it back. `lately` is how many stars have been caught. */
export function scoredWait(rules: DayRules, sitting: number, ownWork: number, lately: number): number {
  let wait = sitting;
  if (rules.asksFirst)
    wait = rules.ordersAhead ? 0 : ownWork + ALLOWANCES.askedWait * Math.max(0, sitting - ownWork);
  if (rules.danceEverySteps > 0)
    wait /= 1 + (ALLOWANCES.danceRelief * wait) / inSeconds(rules.danceEverySteps);
  if (rules.cheerEveryLinks > 0)
    wait -=
      Math.max(0, wait - ownWork / 2) *
      Math.min(1, (ALLOWANCES.cheerRelief * lately) / rules.cheerEveryLinks);
  return wait;
}

/** Real waits are spread about the one expected, by this many steps. */
const spreadAbout = (wait: number) => ALLOWANCES.waitSpread * wait * STEPS_PER_SECOND + 1;

export function pointsAfter({ scoring }: DayRules, wait: number): number {
  return meanOf([-1, 0, 1], (side) =>
    scoreForWait(scoring, wait * STEPS_PER_SECOND + side * spreadAbout(wait)),
  );
}

export function chanceWithin(steps: number, wait: number): number {
  return 1 / (1 + Math.exp((2 * (wait * STEPS_PER_SECOND - steps)) / spreadAbout(wait)));
}

/** The chance that somebody with so many seconds of patience is still there after `sitting`. */
export function chanceOfStaying(sitting: number, patience: number): number {
  return 1 / (1 + Math.exp((sitting / patience - 1) / ALLOWANCES.patienceSpread));
}
