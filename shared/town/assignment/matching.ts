import { munkres } from 'munkres';
import { bestOf } from '../../basics/lists';
import { HIGHEST_SKILL } from '../content/numbers';
import type { Skills } from '../content/roles';
import { effortAt, slotAt } from '../scoring/score';
import type { Standing } from '../scoring/standing';
import { skillInSlot } from '../skills';
import { slotWeight } from './estimate';

/** A job for one worker, in whichever of these slots suits them best. */
interface Opening {
  standing: Standing;
  slots: number[];
  /** The building's only job: if it is not taken, the building's effects go off. */
  vital: boolean;
}

/** The workers' ids, slot by slot, that make most while keeping every manned building manned. */
export function matchWorkers(
  standings: readonly Standing[],
  skillsById: ReadonlyMap<number, Skills>,
): Map<Standing, (number | null)[]> {
  const manned = standings.filter(({ status }) => status === 'manned');
  // A building that the matching leaves empty is kept for its effects, so it gets exactly one worker.
  const keptForEffects = new Set<Standing>();
  for (;;) {
    const openings = manned.flatMap((standing): Opening[] =>
      keptForEffects.has(standing)
        ? [{ standing, slots: [...standing.building.slots.keys()], vital: true }]
        : Array.from({ length: standing.slots }, (_, slot) => ({ standing, slots: [slot], vital: false })),
    );
    const crews = fillOpenings(openings, [...skillsById]);
    const overlooked = manned.filter((standing) => !crews.has(standing) && !keptForEffects.has(standing));
    if (overlooked.length === 0) return crews;
    for (const standing of overlooked) keptForEffects.add(standing);
  }
}

function fillOpenings(openings: Opening[], workers: [number, Skills][]): Map<Standing, (number | null)[]> {
  const skillIn = (skills: Skills, { standing }: Opening, slot: number) =>
    skillInSlot(skills, slotAt(standing.type, slot));
  // Outweighs anything that the other openings could make.
  const priority =
    effortAt(HIGHEST_SKILL) *
    (1 + Math.max(0, ...openings.map(({ standing }) => slotWeight(standing)))) *
    workers.length;
  const costs = workers.map(([, skills]) =>
    openings.map((opening) => {
      const skill = opening.slots.reduce((best, slot) => Math.max(best, skillIn(skills, opening, slot)), 0);
      return -(slotWeight(opening.standing) * effortAt(skill) + (opening.vital ? priority : 0));
    }),
  );

  const crews = new Map<Standing, (number | null)[]>();
  for (const [row, column] of munkres(costs)) {
    const worker = workers[row];
    const opening = openings[column];
    if (!worker || !opening) continue;
    const [id, skills] = worker;
    const crew = crews.get(opening.standing) ?? Array.from({ length: opening.standing.slots }, () => null);
    crew[bestOf(opening.slots, (slot) => skillIn(skills, opening, slot)) ?? 0] = id;
    crews.set(opening.standing, crew);
  }
  return crews;
}
