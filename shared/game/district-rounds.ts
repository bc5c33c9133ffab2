import { memoizeByObject } from '../basics/memoize';
import { FAMILY_IDS } from '../districts/content/families';
import { pointsByFamily, speedsFrom } from '../districts/survey';
import { skillsOf } from '../town/figures';
import type { PlacedBuilding } from '../town/state';
import { listLessons } from '../town/training';
import { benefitsOf } from './benefits';
import { skillOf, surveyDistricts } from './district-survey';
import type { Career } from './state';

/** How many rounds can be played, up to `most`, before what the workers learn changes the Kitchen's speed. */
export function roundsAtSameSpeeds(career: Career, most: number): number {
  const { districts, town } = career;
  if (!districts || most <= 1) return most;
  const { found, speeds } = surveyDistricts(town);
  const learning = new Map(
    found.flatMap(({ squares }) => squares.flat()).map(({ id, skill }) => [id, skill]),
  );
  const workplaces = workplacesOf(town.buildings);
  const lessons = listLessons(town, benefitsOf(career).town).filter(({ worker }) =>
    learning.has(workplaces.get(worker)?.id ?? 0),
  );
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
