import { memoizeByObject } from '../basics/memoize';
import type { BuildingType } from './content/catalogue';
import type { Role, Skills } from './content/roles';
import { scoreTown, type Score, type Workplace } from './scoring/score';
import { bestRole, forEachRole, skillsFrom } from './skills';
import type { BuildingsAndWorkers } from './state';

export interface StaffedBuilding extends Workplace {
  id: number;
}

/** What follows from a town's buildings and workers, worked out once for each change. */
export interface TownFigures {
  score: Score<StaffedBuilding>;
  /** By worker id. */
  skills: Map<number, Skills>;
  typeCounts: Map<BuildingType, number>;
  roleCounts: Record<Role, number>;
}

/** Caches on the two lists themselves, which are all that `compute` is given: nothing ever needs clearing. */
export function memoizeByBuildingsAndWorkers<Result>(
  compute: (town: BuildingsAndWorkers) => Result,
): (town: BuildingsAndWorkers) => Result {
  const withBuildings = memoizeByObject((buildings: BuildingsAndWorkers['buildings']) =>
    memoizeByObject((workers: BuildingsAndWorkers['workers']) => compute({ buildings, workers })),
  );
  return ({ buildings, workers }) => withBuildings(buildings)(workers);
}

export const figuresOf = memoizeByBuildingsAndWorkers(workOutFigures);

/** By worker id. */
export const skillsOf = memoizeByObject(
  (workers: BuildingsAndWorkers['workers']) =>
    new Map(workers.map(({ id, experience }) => [id, skillsFrom(experience)])),
);

/** Buildings as the evaluator takes them: with skills in their slots, in place of workers' ids. */
export function placesOf({ buildings, workers }: BuildingsAndWorkers): StaffedBuilding[] {
  const skills = skillsOf(workers);
  return buildings.map((building) => ({
    ...building,
    workers: building.workers.map((id) => (id === null ? null : (skills.get(id) ?? null))),
  }));
}

function workOutFigures(town: BuildingsAndWorkers): TownFigures {
  const skills = skillsOf(town.workers);
  const typeCounts = new Map<BuildingType, number>();
  for (const { type } of town.buildings) typeCounts.set(type, (typeCounts.get(type) ?? 0) + 1);
  const roles = town.workers.map(({ experience }) => bestRole(experience));
  const roleCounts = forEachRole((role) => roles.filter((other) => other === role).length);
  return { score: scoreTown(placesOf(town)), skills, typeCounts, roleCounts };
}
