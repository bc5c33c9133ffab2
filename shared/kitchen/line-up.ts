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
  memoizeByObject((tuning: Tuning): LineUp => {
    const producers = producersUnder(rules);
    const workers = producers.map((id) => ({
      clicksPerSecond: rules.clicksPerSecond[id] * tuning.speed[id] * tuning.everything,
      pairings: tuning.pairings
        .filter(({ producer }) => producer === id)
        .map(({ partner, percent }) => ({ partner: producers.indexOf(partner), percent })),
      apprentice: tuning.apprentice[id],
      family: tuning.family[id],
    }));
    return { producers, workers, tuning };
  }),
);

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
  let laterMachines = 0;
  const made = workers.map(() => 0);
  for (let place = workers.length - 1; place >= 0; place--) {
    const [worker, count] = [workers[place] as Worker, owned[place] ?? 0];
    const own = count * ownRate(worker, owned);
    let all = (own + count * worker.apprentice * laterMachines) * worker.family;
    if (place > 0)
      for (const lift of tuning.lifts) all *= liftFactor(lift, count, owned[place + 1] ?? 0, isFullSet);
    made[place] = all;
    laterMachines += own;
  }

  if (tuning.understudy) {
    const place = producers.indexOf(tuning.understudy.producer);
    const lead = Math.max(...made.with(place, 0));
    made[place] = (made[place] ?? 0) + ((owned[place] ?? 0) * tuning.understudy.percent * lead) / 100;
  }
  const busiest = made.lastIndexOf(Math.max(...made));
  made[busiest] = (made[busiest] ?? 0) * tuning.busiest;
  return { made: tuning.levelling > 0 ? levelled(made, tuning.levelling) : made, busiest };
}

/** Each that is below the average is brought `share` of the way up to it. */
function levelled(made: number[], share: number): number[] {
  const average = sum(made) / made.filter((one) => one > 0).length;
  return made.map((one) => (one > 0 ? one + share * Math.max(0, average - one) : 0));
}

export function totalsOf({ producers, tuning }: LineUp, owned: readonly number[], made: number[]): Totals {
  const { pressers } = tuning;
  const pressing = pressers ? (owned[producers.indexOf(pressers.producer)] ?? 0) * pressers.perMinute : 0;
  const [produced, presses] = [sum(made), tuning.pressesPerSecond + pressing / 60];
  const perPress = (tuning.everything + tuning.handShare * produced) * tuning.hand;
  return { produced, presses, perPress, perSecond: produced + presses * perPress };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((all, one) => all + one, 0);
}
