import { memoizeByObject } from '../basics/memoize';
import { MACHINE_IDS, type ProducerId } from './content/items';
import { producersUnder, type Rules } from './content/rules';
import { liftFactor } from './lifts';
import type { Tuning } from './tuning';

// The auto-buyer asks what a Kitchen would make a hundred thousand times in a long absence. Looking producers up by
// name took most of that time, so here each has a place in a list, oldest first.

interface Worker {
  /** What one does by itself, before its pairings. */
  clicksPerSecond: number;
  pairings: { partner: number; percent: number }[];
  apprentice: number;
  family: number;
}

export interface LineUp {
  producers: readonly ProducerId[];
  workers: Worker[];
  tuning: Tuning;
}

/** In plain clicks. */
export interface Totals {
  /** The producers together. */
  produced: number;
  /** Made for the player, each second. */
  presses: number;
  perPress: number;
  /** With those presses. */
  perSecond: number;
}

export const lineUpOf = memoizeByObject((rules: Rules) =>
  memoizeByObject((tuning: Tuning) => newLineUp(rules, tuning)),
);

/** For rules that are used only once, where a cache would cost more than it saves. */
export function newLineUp(rules: Rules, tuning: Tuning): LineUp {
  const producers = producersUnder(rules);
  const workers = producers.map((id): Worker => ({
    clicksPerSecond: rules.clicksPerSecond[id] * tuning.speed[id] * tuning.everything,
    pairings: [],
    apprentice: tuning.apprentice[id],
    family: tuning.family[id],
  }));
  for (const { producer, partner, percent } of tuning.pairings) {
    const place = producers.indexOf(partner);
    if (place >= 0) workers[producers.indexOf(producer)]?.pairings.push({ partner: place, percent });
  }
  return { producers, workers, tuning };
}

/** What one of this worker makes by itself. */
function ownRate({ clicksPerSecond, pairings }: Worker, owned: readonly number[]): number {
  let rate = clicksPerSecond;
  for (const { partner, percent } of pairings) rate *= pairingFactor(owned[partner] ?? 0, percent);
  return rate;
}

export function pairingFactor(partners: number, percent: number): number {
  return 1 + (partners * percent) / 100;
}

export function hasFullSet(owned: readonly number[]): boolean {
  for (let place = 1; place <= MACHINE_IDS.length; place++) if (!owned[place]) return false;
  return true;
}

/** What each makes, with so many `owned`, and which makes the most. */
export function work({ producers, workers, tuning }: LineUp, owned: readonly number[]) {
  const isFullSet = hasFullSet(owned);
  const made = workers.map(({ clicksPerSecond }) => clicksPerSecond);
  let laterMachines = 0;
  let newer = 0;
  for (let place = workers.length - 1; place >= 0; place--) {
    const worker = workers[place] as Worker;
    const count = owned[place] ?? 0;
    const own = count * ownRate(worker, owned);
    let all = (own + count * worker.apprentice * laterMachines) * worker.family;
    if (place > 0) for (const lift of tuning.lifts) all *= liftFactor(lift, count, newer, isFullSet);
    made[place] = all;
    laterMachines += own;
    newer = count;
  }

  if (tuning.understudy) {
    const place = producers.indexOf(tuning.understudy.producer);
    const lead = made[busiestOf(made, place)] ?? 0;
    made[place] = (made[place] ?? 0) + ((owned[place] ?? 0) * tuning.understudy.percent * lead) / 100;
  }
  const busiest = busiestOf(made);
  made[busiest] = (made[busiest] ?? 0) * tuning.busiest;
  if (tuning.levelling > 0) level(made, tuning.levelling);
  return { made, busiest };
}

/** The newest wins a tie. */
function busiestOf(made: readonly number[], except = -1): number {
  let busiest = -1;
  let most = 0;
  for (let place = 0; place < made.length; place++) {
    const one = made[place] ?? 0;
    if (place === except || one < most) continue;
    busiest = place;
    most = one;
  }
  return busiest;
}

/** Each that is below the average is brought `share` of the way up to it. */
function level(made: number[], share: number): void {
  let working = 0;
  for (const one of made) if (one > 0) working++;
  const average = sum(made) / working;
  for (let place = 0; place < made.length; place++) {
    const one = made[place] ?? 0;
    if (one > 0 && one < average) made[place] = one + share * (average - one);
  }
}

export function totalsOf({ producers, tuning }: LineUp, owned: readonly number[], made: number[]): Totals {
  const { pressers } = tuning;
  const pressing = pressers ? (owned[producers.indexOf(pressers.producer)] ?? 0) * pressers.perMinute : 0;
  const produced = sum(made);
  const presses = tuning.pressesPerSecond + pressing / 60;
  const perPress = (tuning.everything + tuning.handShare * produced) * tuning.hand;
  return { produced, presses, perPress, perSecond: produced + presses * perPress };
}

function sum(numbers: readonly number[]): number {
  let all = 0;
  for (const one of numbers) all += one;
  return all;
}
