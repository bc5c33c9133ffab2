// Nudges each of the outlook's allowances towards played shifts, and prints those to change. Repeat until little moves.
import { bestOf } from '../../../shared/basics/lists';
import { outlookOf } from '../../../shared/cafe/outlook';
import { ALLOWANCES } from '../../../shared/cafe/outlook/allowances';
import { meanOf } from '../../../shared/cafe/outlook/room';
import { seededSets } from './twist-trials';
import { scoreUnder, WAITERS, workerOf } from './week-play';

const SETS = 120;
/** Not the sets that the search judges the outlook by. */
const DEAL = 3;
const NUDGES = [0.85, 1.15];
/** Less of an improvement than this is only the luck of the shifts. */
const WORTH_CHANGING = 0.005;

const shifts = Object.values(WAITERS).flatMap((waiter) =>
  seededSets(waiter.tier, SETS, DEAL).map((terms, seed) => ({
    terms,
    worker: workerOf(waiter),
    score: scoreUnder(terms, waiter, seed),
  })),
);

function errorWith(name: string, allowance: number): number {
  ALLOWANCES[name] = allowance;
  return meanOf(shifts, ({ terms, worker, score }) => Math.log(outlookOf(terms, worker) / score) ** 2);
}

let error = errorWith('click', ALLOWANCES.click);
for (const [name, allowance] of Object.entries(ALLOWANCES)) {
  const tried = NUDGES.map((nudge) => Number((allowance * nudge).toFixed(2))).map((value) => ({
    value,
    error: errorWith(name, value),
  }));
  const best = bestOf(tried, (each) => -each.error)!;
  const isBetter = best.error < error * (1 - WORTH_CHANGING);
  ALLOWANCES[name] = isBetter ? best.value : allowance;
  if (!isBetter) continue;
  error = best.error;
  console.log(`${name}: ${best.value},`);
}
console.log(`The root mean square of the log error is then ${Math.sqrt(error).toFixed(3)}.`);
