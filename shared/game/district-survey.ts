import { recordOf } from '../basics/lists';
import { FAMILY_IDS } from '../districts/content/families';
import { AUTOMATED_SKILL } from '../districts/content/numbers';
import { findDistricts, pointsByFamily, speedsFrom, type Surveyed } from '../districts/survey';
import { BUILDINGS } from '../town/content/catalogue';
import type { Skills } from '../town/content/roles';
import { memoizeByBuildingsAndWorkers, skillsOf } from '../town/figures';
import { isAutomated } from '../town/scoring/neighbours';
import { slotAt } from '../town/scoring/score';
import { skillInSlot } from '../town/skills';
import type { PlacedBuilding } from '../town/state';

/** The Town's districts and what they come to, worked out once for each change. */
export const surveyDistricts = memoizeByBuildingsAndWorkers(({ buildings, workers }) => {
  const skills = skillsOf(workers);
  const surveyed = buildings.map((building): Surveyed => {
    const { id, type, x, y } = building;
    return { id, type, x, y, family: BUILDINGS[type].family, skill: skillOf(building, skills) };
  });
  const found = findDistricts(surveyed);
  const points = pointsByFamily(found);
  const working = recordOf(
    FAMILY_IDS,
    (id) => surveyed.filter(({ family, skill }) => family === id && skill > 0).length,
  );
  return { surveyed, working, found, points, speeds: speedsFrom(points) };
});

/** Its best worker's, in their slot. */
export function skillOf({ type, workers }: PlacedBuilding, skills: ReadonlyMap<number, Skills>): number {
  if (isAutomated(type)) return AUTOMATED_SKILL;
  return workers.reduce((best: number, id, slot) => {
    const theirs = id === null ? undefined : skills.get(id);
    return theirs ? Math.max(best, skillInSlot(theirs, slotAt(type, slot))) : best;
  }, 0);
}
