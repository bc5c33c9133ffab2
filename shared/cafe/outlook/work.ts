import { sumOf } from '../../basics/lists';
import { STEPS_PER_SECOND } from '../content/timing';
import { trayCapacity, type DayRules } from '../day-rules';
import { ALLOWANCES } from './allowances';
import { demandUnder, meanOf, walksOn } from './room';

/** A pace of work. */
export interface Worker {
  /** Seconds before each click: 0.4 is brisk, 0.8 is easy-going and 1.5 is slow. */
  reaction: number;
  traySize: number;
  /** The share of pick-ups that are of the wrong dish. */
  slips?: number;
  /** What the furniture adds to patience, in percent. */
  patiencePercent?: number;
}

/** One order, and how things stand when its turn comes. */
export interface Job {
  size: number;
  /** How many of its dishes somebody else brings. */
  helped: number;
  /** How many dishes others are waiting for. */
  queued: number;
  /** Whether it begins with the same dish as the order before. */
  follows: boolean;
  /** What is left of the worker's pace, at that time of day. */
  pace: number;
}

export interface Work {
  /** What the order takes of the worker's time, and the part of that spent on asking for it. */
  seconds: number;
  asking: number;
  /** The trips to its table, and its share of what the tray carries. */
  visits: number;
  ofLoad: number;
}

export const inSeconds = (steps: number) => steps / STEPS_PER_SECOND;

/** Returns what an order costs a worker under these rules. */
export function workUnder(rules: DayRules, { reaction, traySize, slips = 0 }: Worker): (job: Job) => Work {
  const { shares, fetchedShare, alike, hop } = demandUnder(rules);
  const walks = walksOn(rules.floorPlan);
  const capacity = trayCapacity(rules, traySize);
  const click = reaction + ALLOWANCES.click;
  const stop = click + inSeconds(rules.skidSteps);
  const saved = rules.throwRange * ALLOWANCES.throwing;
  const trip = ALLOWANCES.trip * meanOf(walks.fromCounter, (walk) => Math.max(0, walk - saved));
  const between = ALLOWANCES.between * Math.max(0, walks.betweenTables - saved);
  const glazedShare = sumOf(shares, ({ dish, share }) =>
    rules.preparations[dish]?.kind === 'glazed' ? share : 0,
  );
  const cooking = sumOf(shares, ({ dish, share }) => {
    const pot = rules.preparations[dish];
    return pot?.kind === 'cooked'
      ? (share * (stop + ALLOWANCES.cooking * inSeconds(pot.steps))) / pot.portions
      : 0;
  });
  const mishaps = slips * ALLOWANCES.slip + (rules.catEverySteps > 0 ? alike : 0);

  return ({ size, helped, queued, follows, pace }) => {
    const fetched = Math.max(0.01, size * fetchedShare - helped);
    const usable = rules.wholeOrders ? Math.max(1, capacity * ALLOWANCES.wholeLoad) : capacity;
    const load = Math.min(
      Math.max(usable, Math.min(capacity, size)),
      fetched + ALLOWANCES.sharing * queued * fetchedShare,
    );
    const speed = rules.pace * STEPS_PER_SECOND * pace * (1 - (rules.loadDrag * load) / 2);
    const ownTrips = size > capacity ? Math.max(1, (Math.ceil(size / capacity) * fetched) / size) : 1;
    const ofLoad = Math.min(1, fetched / load);
    const trips = Math.min(fetched, Math.max(fetched / load, queued > 0 ? 0 : ownTrips));
    const split = rules.wholeOrders
      ? 0
      : (ALLOWANCES.splitting * Math.min(1, queued) * (size - 1)) / capacity;
    const visits = (ownTrips + split) * (1 - helped / size / 2);

    const twins =
      (Number(rules.doublePortions && size > 1) + Number(follows) * (1 - ofLoad)) * (fetched / size);
    const distinct =
      Math.max(trips, fetched - twins) *
      (1 - Math.min(0.5, (ALLOWANCES.scooping * alike * Math.max(0, load - 1)) / 2));
    const picks = rules.scoops ? distinct : fetched;
    const picking =
      picks * stop * (1 + mishaps) + (Math.max(0, distinct - trips / 2) * ALLOWANCES.hop * hop) / speed;
    const glazings = trips * (1 - (1 - glazedShare / fetchedShare) ** Math.max(1, load));
    const glazing = glazings * (stop + (ALLOWANCES.glazing * (walks.byGlazer + saved / 2)) / speed);
    const walking = (2 * trips * trip + Math.max(0, visits - trips) * between) / speed;
    const asking = rules.asksFirst && !rules.ordersAhead ? ALLOWANCES.asking * (stop + between / speed) : 0;
    const changing = rules.mindChanges ? (ALLOWANCES.wasted * stop) / rules.mindChanges.every : 0;
    const seconds =
      picking + (size - helped) * cooking + glazing + walking + visits * stop + asking + changing;
    return { seconds: seconds * (follows ? ALLOWANCES.party : 1), asking, visits, ofLoad };
  };
}
