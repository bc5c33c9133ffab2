import { sumOf } from '../../basics/lists';
import { effortAt, prestigeOf, workFrom } from '../scoring/score';
import type { Site, Standing } from '../scoring/standing';
import { surveyTown } from '../scoring/survey';

/** So many workers, imagined as all having one skill in every role. */
export interface EvenStaff {
  count: number;
  skill: number;
}

/** How much a point of effort is worth in this building, against any other. */
export function slotWeight({ building, flair, teamwork }: Standing): number {
  return building.base * Math.max(0, 100 + flair) * Math.max(0, 100 + teamwork);
}

/** One worker for each manned building, and the rest wherever they make most. */
export function spreadWorkers(standings: readonly Standing[], workers: number): Map<Standing, number> {
  const manned = standings.filter(({ status }) => status === 'manned');
  let spare = Math.max(0, workers - manned.length);
  if (spare > 0) manned.sort((first, second) => slotWeight(second) - slotWeight(first));
  return new Map(
    manned.map((standing) => {
      const extra = Math.min(spare, standing.slots - 1);
      spare -= extra;
      return [standing, 1 + extra];
    }),
  );
}

/** Prestige a round from an even staff: quick enough to try hundreds of choices of what to man. */
export function estimatePrestige(sites: readonly Site[], { count, skill }: EvenStaff): number {
  const { standings } = surveyTown(sites);
  const crews = spreadWorkers(standings, count);
  return sumOf(standings, (standing) =>
    prestigeOf(standing, workFrom(standing.building.base, effortAt(skill) * (crews.get(standing) ?? 0))),
  );
}
