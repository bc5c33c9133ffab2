import { bestOf } from '../basics/lists';
import { BUILDINGS, type BuildingType } from './content/catalogue';
import { MOST_SLOTS } from './content/numbers';
import { skillsOf } from './figures';
import { slotAt } from './scoring/score';
import { skillInSlot } from './skills';
import type { BuildingsAndWorkers, PlacedBuilding } from './state';

/** An old building's workers, seated in its replacement: each slot in turn takes the best of those left. */
export function crewFor(type: BuildingType, old: PlacedBuilding, town: BuildingsAndWorkers): number[] {
  if (BUILDINGS[type].slots.length === 0) return [];
  let left = [...skillsOf(town.workers)].filter(([id]) => old.workers.includes(id));
  return Array.from({ length: MOST_SLOTS }).flatMap((_, slot) => {
    const best = bestOf(left, ([, skills]) => skillInSlot(skills, slotAt(type, slot)));
    left = left.filter((worker) => worker !== best);
    return best ? best[0] : [];
  });
}
