import { memoizeByObject } from '../basics/memoize';
import { FAMILY_IDS } from '../districts/content/families';
import { AUTOMATED_SKILL } from '../districts/content/numbers';
import { findDistricts, pointsByFamily, speedsFrom, type Premises } from '../districts/survey';
import { BUILDINGS } from '../town/content/catalogue';
import type { Skills } from '../town/content/roles';
import type { TownBenefits } from '../town/context';
import { memoizeByBuildingsAndWorkers, skillsOf } from '../town/figures';
import { isAutomated } from '../town/scoring/neighbours';
import { slotAt } from '../town/scoring/score';
import { skillInSlot } from '../town/skills';
import type { BuildingsAndWorkers, PlacedBuilding } from '../town/state';
import { listLessons } from '../town/training';

/** The Town's districts and what they come to, worked out once for each change. */
export const surveyDistricts = memoizeByBuildingsAndWorkers(({ buildings, workers }) => {
  const skills = skillsOf(workers);
  const premises = buildings.map((building): Premises => {
    const { id, type, x, y } = building;
    return { id, type, x, y, family: BUILDINGS[type].family, skill: skillOf(building, skills) };
  });
  const found = findDistricts(premises);
  const points = pointsByFamily(found);
  return { premises, found, points, speeds: speedsFrom(points) };
});

/** How many rounds can be played, up to `most`, before what the workers learn changes the Kitchen's speed. */
export function roundsAtSameSpeeds(town: BuildingsAndWorkers, benefits: TownBenefits, most: number): number {
  if (most <= 1) return most;
  const { found, speeds } = surveyDistricts(town);
  const learning = new Map(found.flatMap(({ squares }) => squares.flat()).map(({ id, skill }) => [id, skill]));
  const workplaces = workplacesOf(town.buildings);
  const lessons = listLessons(town, benefits).filter(({ worker }) => learning.has(workplaces.get(worker)?.id ?? 0));
  const skills = new Map(skillsOf(town.workers));

  for (;;) {
    const round = Math.min(...lessons.map(({ nextSkillAtRound }) => nextSkillAtRound));
    if (round >= most) return most;
    for (const lesson of lessons.filter(({ nextSkillAtRound }) => nextSkillAtRound === round)) {
      const [known, workplace] = [skills.get(lesson.worker), workplaces.get(lesson.worker)];
      lesson.learn();
      if (!known || !workplace) continue;
      skills.set(lesson.worker, { ...known, [lesson.role]: known[lesson.role] + 1 });
      learning.set(workplace.id, skillOf(workplace, skills));
    }
    const then = speedsFrom(pointsByFamily(found, ({ id }) => learning.get(id) ?? 0));
    if (FAMILY_IDS.some((family) => then[family] !== speeds[family])) return round;
  }
}

/** By worker id. */
const workplacesOf = memoizeByObject(
  (buildings: readonly PlacedBuilding[]) =>
    new Map(buildings.flatMap((building) => building.workers.map((id) => [id, building] as const))),
);

function skillOf({ type, workers }: PlacedBuilding, skills: ReadonlyMap<number, Skills>): number {
  if (isAutomated(type)) return AUTOMATED_SKILL;
  return workers.reduce((best: number, id, slot) => {
    const theirs = id === null ? undefined : skills.get(id);
    return theirs ? Math.max(best, skillInSlot(theirs, slotAt(type, slot))) : best;
  }, 0);
}
