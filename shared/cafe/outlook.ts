import { memoize, memoizeByObject } from '../basics/memoize';
import type { TwistId } from './content/twists';
import { rulesOf, type DayRules } from './day-rules';
import { expectedScore } from './outlook/day-book';
import type { Worker } from './outlook/work';
import type { Terms } from './terms';

export type { Worker };

/** Two twists are said to help or hinder each other when together they do this much better or worse than apart. */
const NOTABLE = 0.05;

/** What a twist would do for a hand. */
export interface TwistOutlook {
  /** The score expected with it. */
  score: number;
  /** Those already taken that it works well with, and those that it works badly with. */
  helps: TwistId[];
  hinders: TwistId[];
}

/** The score that `worker` can expect. It is worked out from the rules, and plays no shift. */
export function outlookOf(terms: Terms, worker: Worker): number {
  const { reaction, traySize, slips = 0, patiencePercent = 0 } = worker;
  return outlookUnder(rulesOf({ terms }))(reaction, traySize, slips, patiencePercent);
}

const outlookUnder = memoizeByObject((rules: DayRules) =>
  memoize((reaction: number, traySize: number, slips: number, patiencePercent: number) =>
    Math.round(expectedScore(rules, { reaction, traySize, slips, patiencePercent })),
  ),
);

export function outlookWith(terms: Terms, twist: TwistId, worker: Worker): TwistOutlook {
  const taken = terms.twists.filter((id) => id !== twist);
  const fits = new Map(taken.map((other) => [other, synergyOf(terms, twist, other, worker)]));
  return {
    score: outlookOf({ ...terms, twists: [...taken, twist] }, worker),
    helps: taken.filter((other) => (fits.get(other) ?? 0) >= NOTABLE),
    hinders: taken.filter((other) => (fits.get(other) ?? 0) <= -NOTABLE),
  };
}

/** How much better two twists do together than their separate gains would suggest: 0.1 is 10% better. */
export function synergyOf(terms: Terms, one: TwistId, other: TwistId, worker: Worker): number {
  const scoreWith = (...twists: TwistId[]) => Math.max(1, outlookOf({ ...terms, twists }, worker));
  return (scoreWith(one, other) * scoreWith()) / (scoreWith(one) * scoreWith(other)) - 1;
}
