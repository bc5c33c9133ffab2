import { munkres } from 'munkres';
import { bestOf } from '../../basics/lists';
import { HIGHEST_SKILL } from '../content/numbers';
import type { Skills } from '../content/roles';
import { effortAt, slotAt } from '../scoring/score';
import type { BuildingStats } from '../scoring/stats';
import { skillInSlot } from '../skills';
import { slotWeight } from './estimate';

/** A job for one worker, in whichever of these slots suits them best. */
interface Opening {
  stats: BuildingStats;
  slots: number[];
  /** The building's only job: if it is not taken, the building's effects go off. */
  vital: boolean;
}

/** The workers' ids, slot by slot, that make most while keeping every manned building manned. */
export function matchWorkers(
  allStats: readonly BuildingStats[],
  skillsById: ReadonlyMap<number, Skills>,
): Map<BuildingStats, (number | null)[]> {
  const manned = allStats.filter(({ status }) => status === 'manned');
  // A building that the matching leaves empty is kept for its effects, so it gets exactly one worker.
  const keptForEffects = new Set<BuildingStats>();
  for (;;) {
    const openings = manned.flatMap((stats): Opening[] =>
      keptForEffects.has(stats)
        ? [{ stats, slots: [...stats.building.slots.keys()], vital: true }]
        : Array.from({ length: stats.slots }, (_, slot) => ({ stats, slots: [slot], vital: false })),
    );
    const crews = fillOpenings(openings, [...skillsById]);
    const overlooked = manned.filter((stats) => !crews.has(stats) && !keptForEffects.has(stats));
    if (overlooked.length === 0) return crews;
    for (const stats of overlooked) keptForEffects.add(stats);
  }
}

function fillOpenings(
  openings: Opening[],
  workers: [number, Skills][],
): Map<BuildingStats, (number | null)[]> {
  const skillIn = (skills: Skills, { stats }: Opening, slot: number) =>
    skillInSlot(skills, slotAt(stats.type, slot));
  // Outweighs anything that the other openings could make.
  const priority =
    effortAt(HIGHEST_SKILL) *
    (1 + Math.max(0, ...openings.map(({ stats }) => slotWeight(stats)))) *
    workers.length;
  const costs = workers.map(([, skills]) =>
    openings.map((opening) => {
      const skill = opening.slots.reduce((best, slot) => Math.max(best, skillIn(skills, opening, slot)), 0);
      return -(slotWeight(opening.stats) * effortAt(skill) + (opening.vital ? priority : 0));
    }),
  );

  const crews = new Map<BuildingStats, (number | null)[]>();
  for (const [row, column] of munkres(costs)) {
    const worker = workers[row];
    const opening = openings[column];
    if (!worker || !opening) continue;
    const [id, skills] = worker;
    const crew = crews.get(opening.stats) ?? Array.from({ length: opening.stats.slots }, () => null);
    crew[bestOf(opening.slots, (slot) => skillIn(skills, opening, slot)) ?? 0] = id;
    crews.set(opening.stats, crew);
  }
  return crews;
}
