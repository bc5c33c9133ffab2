import { sumOf } from '../../basics/lists';
import { effortAt, prestigeOf, workFrom } from '../scoring/score';
import type { Site, BuildingStats } from '../scoring/stats';
import { surveyTown } from '../scoring/survey';

/** So many workers, imagined as all having one skill in every role. */
export interface EvenStaff {
  count: number;
  skill: number;
}

/** How much a point of effort is worth in this building, against any other. */
export function slotWeight({ building, flair, teamwork }: BuildingStats): number {
  return building.base * Math.max(0, 100 + flair) * Math.max(0, 100 + teamwork);
}

/** One worker for each manned building, and the rest wherever they make most. */
export function spreadWorkers(
  allStats: readonly BuildingStats[],
  workers: number,
): Map<BuildingStats, number> {
  const manned = allStats.filter(({ status }) => status === 'manned');
  let spare = Math.max(0, workers - manned.length);
  if (spare > 0) manned.sort((first, second) => slotWeight(second) - slotWeight(first));
  return new Map(
    manned.map((stats) => {
      const extra = Math.min(spare, stats.slots - 1);
      spare -= extra;
      return [stats, 1 + extra];
    }),
  );
}

/** Prestige a round from an even staff: quick enough to try hundreds of choices of what to man. */
export function estimatePrestige(sites: readonly Site[], { count, skill }: EvenStaff): number {
  const { allStats } = surveyTown(sites);
  const crews = spreadWorkers(allStats, count);
  return sumOf(allStats, (stats) =>
    prestigeOf(stats, workFrom(stats.building.base, effortAt(skill) * (crews.get(stats) ?? 0))),
  );
}
