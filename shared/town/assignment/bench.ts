import { bestOf } from '../../basics/lists';
import { BUILDINGS } from '../content/catalogue';
import { skillsOf } from '../figures';
import { slotAt } from '../scoring/score';
import { settleWorkers } from '../scoring/settle';
import { skillInSlot } from '../skills';
import type { PlacedBuilding, Town } from '../state';
import { benchOf } from '../workers';
import { prestigeFrom, type Seating } from './seating';

/** Seats the bench, the biggest gain first. Nobody at work moves, so no district is the worse for it. */
export function findBenchSeating(town: Town): Seating {
  let buildings = settleWorkers(town.buildings);
  let prestige = prestigeFrom(town, buildings);
  // One worker changes few of the other gains, so only the most promising is worked out afresh.
  const queue = buildings.map((_, index) => ({ index, promise: Number.MAX_VALUE }));
  for (let entry = queue.pop(); entry; entry = queue.pop()) {
    const fuller = withOneMore({ ...town, buildings }, entry.index);
    const gain = fuller ? prestigeFrom(town, fuller) - prestige : 0;
    if (!fuller || gain <= 0) continue;
    if (queue.every(({ promise }) => promise <= gain)) {
      buildings = settleWorkers(fuller);
      prestige += gain;
    }
    queue.push({ ...entry, promise: gain });
    queue.sort((first, second) => first.promise - second.promise);
  }
  return { buildings, workers: town.workers.map(({ id }) => id), benchOnly: true };
}

/** With the best match between the bench and one building's empty slots made. Null if there is none to make. */
function withOneMore(town: Town, index: number): PlacedBuilding[] | null {
  const building = town.buildings[index];
  if (!building) return null;
  const { type, workers } = building;
  // A building's own slots come before any that were added.
  const open = workers.some(Boolean) ? workers : workers.slice(0, BUILDINGS[type].slots.length);
  const skills = skillsOf(town.workers);
  const matches = open.flatMap((seated, slot) =>
    seated === null ? benchOf(town).map(({ id }) => ({ id, slot })) : [],
  );
  const best = bestOf(matches, ({ id, slot }) => {
    const theirs = skills.get(id);
    return theirs ? skillInSlot(theirs, slotAt(type, slot)) : 0;
  });
  return best ? town.buildings.with(index, { ...building, workers: workers.with(best.slot, best.id) }) : null;
}
