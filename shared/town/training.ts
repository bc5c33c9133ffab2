import { pairUp } from '../basics/lists';
import { EXPERIENCE_PER_ROUND } from './content/numbers';
import type { Role, Skills } from './content/roles';
import type { TownBenefits } from './context';
import { timesWorked } from './earshot';
import { figuresOf } from './figures';
import { prestigeOf, slotAt, workOf } from './scoring/score';
import type { BuildingStats } from './scoring/stats';
import { bestRole, experienceForSkill, MOST_EXPERIENCE, rolesUsed, skillFrom } from './skills';
import type { BuildingsAndWorkers, Town } from './state';
import { benchOf } from './workers';

/** One skill of one worker, being practised in a slot. */
export interface Lesson {
  worker: number;
  role: Role;
  pointsPerRound: number;
  /** Counted from when the lesson was listed. Infinity at the highest skill. */
  nextSkillAtRound: number;
  /** Raises the skill by one, and returns how much more prestige the building then makes in a round. */
  learn(): number;
}

/** In a building with these stats, or with none, on the bench. */
export function pointsPerRound(stats: BuildingStats | undefined, benefits: TownBenefits): number {
  const percent = stats ? 100 + stats.training : benefits.benchTrainingPercent;
  return Math.round((EXPERIENCE_PER_ROUND * percent * (100 + benefits.trainingPercent)) / 100 ** 2);
}

/** Rounds of practice that take `points` of experience up to `skill`. */
export function roundsToSkill(skill: number, points: number, pointsEachRound: number): number {
  return Math.ceil((experienceForSkill(skill) - points) / pointsEachRound);
}

/**
 * Everything that the town's workers can still learn where they are. A slot keeps using the same skills
 * while they grow, so the list holds until the player changes something. The town itself is untouched
 * until `practise`.
 */
export function listLessons(town: BuildingsAndWorkers, benefits: TownBenefits): Lesson[] {
  return [...lessonsAtWork(town, benefits), ...lessonsOnBench(town, benefits)];
}

/** What the bench learns adds no prestige, so no round need stop for it. */
function lessonsOnBench(town: BuildingsAndWorkers, benefits: TownBenefits): Lesson[] {
  const rate = pointsPerRound(undefined, benefits);
  if (rate === 0) return [];
  return benchOf(town)
    .map(({ id, experience }) => ({ worker: id, role: bestRole(experience), experience }))
    .filter(({ experience, role }) => experience[role] < MOST_EXPERIENCE)
    .map(({ worker, role }) => ({
      worker,
      role,
      pointsPerRound: rate,
      nextSkillAtRound: Infinity,
      learn: () => 0,
    }));
}

function lessonsAtWork(town: BuildingsAndWorkers, benefits: TownBenefits): Lesson[] {
  const experienceOf = new Map(town.workers.map(({ id, experience }) => [id, experience]));
  return pairUp(town.buildings, figuresOf(town).score.buildings).flatMap(([building, { place, stats }]) => {
    const crew = place.workers.map((skills): Skills | null => skills && { ...skills });
    const makes = () => prestigeOf(stats, workOf({ ...place, workers: crew })) * timesWorked(place, benefits);
    const rate = pointsPerRound(stats, benefits);

    return pairUp(building.workers, crew).flatMap(([id, skills], slot) => {
      const experience = experienceOf.get(id ?? 0);
      if (id === null || !experience || !skills) return [];
      const unmastered = rolesUsed(experience, slotAt(building.type, slot)).filter(
        (role) => experience[role] < MOST_EXPERIENCE,
      );
      return unmastered.map((role): Lesson => {
        const nextSkillAtRound = () => roundsToSkill(skills[role] + 1, experience[role], rate);
        return {
          worker: id,
          role,
          pointsPerRound: rate,
          nextSkillAtRound: nextSkillAtRound(),
          learn() {
            const before = makes();
            skills[role] += 1;
            this.nextSkillAtRound = nextSkillAtRound();
            return makes() - before;
          },
        };
      });
    });
  });
}

/** Credits the rounds worked, and returns how many skill points that gained. */
export function practise(town: Town, lessons: readonly Lesson[], rounds: number): number {
  if (lessons.length === 0) return 0;
  const workers = new Map(town.workers.map((worker) => [worker.id, worker]));
  let skillsGained = 0;
  for (const { worker: id, role, pointsPerRound: rate } of lessons) {
    const experience = workers.get(id)?.experience;
    if (!experience) continue;
    const points = Math.min(experience[role] + rate * rounds, MOST_EXPERIENCE);
    skillsGained += skillFrom(points) - skillFrom(experience[role]);
    workers.set(id, { id, experience: { ...experience, [role]: points } });
  }
  town.workers = [...workers.values()];
  return skillsGained;
}
