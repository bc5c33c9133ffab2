import type { BuildingType } from './content/catalogue';
import type { Role, Skills } from './content/roles';
import { scoreTown, type Score, type Workplace } from './scoring/score';
import { bestRole, forEachRole, skillsFrom } from './skills';
import type { PlacedBuilding, Town } from './state';

export interface StaffedBuilding extends Workplace {
  id: number;
}

/** What follows from a town's buildings and workers, worked out once for each change. */
export interface Ledger {
  score: Score<StaffedBuilding>;
  /** By worker id. */
  skills: Map<number, Skills>;
  typeCounts: Map<BuildingType, number>;
  roleCounts: Record<Role, number>;
}

const ledgers = new WeakMap<Town, Ledger>();

export function ledgerOf(town: Town): Ledger {
  const ledger = ledgers.get(town) ?? drawUpLedger(town);
  ledgers.set(town, ledger);
  return ledger;
}

/** Call after changing a town's buildings or workers. */
export function forgetLedger(town: Town): void {
  ledgers.delete(town);
}

/** Buildings as the evaluator takes them: with skills in their slots, in place of workers' ids. */
export function withSkills(
  buildings: readonly PlacedBuilding[],
  skills: Ledger['skills'],
): StaffedBuilding[] {
  return buildings.map((building) => ({
    ...building,
    workers: building.workers.map((id) => (id === null ? null : (skills.get(id) ?? null))),
  }));
}

function drawUpLedger(town: Town): Ledger {
  const skills = new Map(town.workers.map(({ id, experience }) => [id, skillsFrom(experience)]));
  const typeCounts = new Map<BuildingType, number>();
  for (const { type } of town.buildings) typeCounts.set(type, (typeCounts.get(type) ?? 0) + 1);
  const roles = town.workers.map(({ experience }) => bestRole(experience));
  const roleCounts = forEachRole((role) => roles.filter((other) => other === role).length);
  return { score: scoreTown(withSkills(town.buildings, skills)), skills, typeCounts, roleCounts };
}
