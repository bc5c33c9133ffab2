import { bestOf } from '../basics/lists';
import { memoizeByObject } from '../basics/memoize';
import { skillsOf } from './figures';
import { isAutomated } from './scoring/neighbours';
import { slotAt } from './scoring/score';
import { forEachRole, skillInSlot } from './skills';
import type { Town, Worker } from './state';
import { benchOf } from './workers';

/** Real ids start at 1. */
const BEGINNER: Worker = { id: -1, experience: forEachRole(() => 0) };

const withBeginner = memoizeByObject((workers: readonly Worker[]) => [...workers, BEGINNER]);

/**
 * A copy of the town with somebody in this building's first slot: the best `worker` on the bench, or
 * (null) an imagined beginner. Null if the building needs nobody, has somebody, or is gone.
 */
export function withFirstWorker(town: Town, id: number): { town: Town; worker: number | null } | null {
  const building = town.buildings.find((other) => other.id === id);
  if (!building || isAutomated(building.type) || building.workers.some(Boolean)) return null;

  const skills = skillsOf(town.workers);
  const firstSlot = slotAt(building.type, 0);
  const best = bestOf(benchOf(town), (worker) => {
    const theirs = skills.get(worker.id);
    return theirs ? skillInSlot(theirs, firstSlot) : 0;
  });
  const manned = { ...building, workers: [(best ?? BEGINNER).id] };
  return {
    town: {
      ...town,
      buildings: town.buildings.map((other) => (other === building ? manned : other)),
      workers: best ? town.workers : withBeginner(town.workers),
    },
    worker: best?.id ?? null,
  };
}
