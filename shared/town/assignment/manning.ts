import { sumOf } from '../../basics/lists';
import { isAutomated } from '../scoring/neighbours';
import type { Site } from '../scoring/stats';
import { estimatePrestige, type EvenStaff } from './estimate';

/** Up to this many buildings with slots, every choice of which to man is tried. */
const MOST_TO_TRY_ALL = 7;
/** Up to this many, every pair is tried the other way round. */
const MOST_TO_TRY_PAIRS = 24;
/** A closure that has lost more than this share of its promise goes back in the queue. */
const STALENESS_ALLOWED = 0.25;

/** A choice of what to man, being improved in place. */
interface Trial {
  sites: Site[];
  withSlots: Site[];
  staff: EvenStaff;
  prestige: number;
}

/** Choices of which buildings to man that are worth matching workers to. */
export function manningsToTry(start: readonly Site[], staff: EvenStaff): Site[][] {
  const sites = start.map((site) => ({ ...site, manned: !isAutomated(site.type) }));
  const withSlots = sites.filter(({ manned }) => manned);
  if (withSlots.length <= MOST_TO_TRY_ALL) {
    return withSlots
      .reduce<Site[][]>((choices, site) => choices.flatMap((chosen) => [[...chosen, site], chosen]), [[]])
      .filter((chosen) => chosen.length <= staff.count)
      .map((chosen) => sites.map((site) => ({ ...site, manned: chosen.includes(site) })));
  }

  const trial = { sites, withSlots, staff, prestige: estimatePrestige(sites, staff) };
  closeLeastMissed(trial);
  // A building closed early may be worth opening in the town that is left.
  for (const site of withSlots) switchIfBetter(trial, [site]);
  if (withSlots.length <= MOST_TO_TRY_PAIRS) {
    const changes = withSlots.flatMap((site, index) => [
      [site],
      ...withSlots.slice(0, index).map((other) => [site, other]),
    ]);
    while (changes.filter((change) => switchIfBetter(trial, change)).length > 0);
  }
  return [sites];
}

/** Keeps closing whichever building is missed least, while that pays or workers are short. */
function closeLeastMissed(trial: Trial): void {
  // One closure changes few of the other gains, so only the most promising is worked out afresh.
  const queue = trial.withSlots.map((site) => ({ site, promise: gainFromSwitching(trial, [site]) }));
  const mostPromising = () => queue.sort((first, second) => first.promise - second.promise).pop();
  for (let entry = mostPromising(); entry; entry = mostPromising()) {
    const { site, promise } = entry;
    const gain = gainFromSwitching(trial, [site]);
    if (gain < promise - Math.abs(promise) * STALENESS_ALLOWED) queue.push({ site, promise: gain });
    else if (gain > 0 || spareWorkers(trial) < 0) {
      site.manned = false;
      trial.prestige += gain;
    }
  }
}

function switchIfBetter(trial: Trial, change: Site[]): boolean {
  const workersNeeded = sumOf(change, ({ manned }) => (manned ? -1 : 1));
  const gain = workersNeeded <= spareWorkers(trial) ? gainFromSwitching(trial, change) : 0;
  if (gain <= 0) return false;
  switchOver(change);
  trial.prestige += gain;
  return true;
}

function gainFromSwitching({ sites, staff, prestige }: Trial, change: Site[]): number {
  switchOver(change);
  const gain = estimatePrestige(sites, staff) - prestige;
  switchOver(change);
  return gain;
}

function switchOver(change: Site[]): void {
  for (const site of change) site.manned = !site.manned;
}

function spareWorkers({ withSlots, staff }: Trial): number {
  return staff.count - withSlots.filter(({ manned }) => manned).length;
}
