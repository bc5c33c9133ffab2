import { randomInteger, type Random } from '../basics/random';
import { LEVELS_PER_CANDIDATE_SKILL } from './content/numbers';
import type { Role } from './content/roles';
import { experienceForSkill, forEachRole, type Experience } from './skills';

/** Someone looking for work in `role`. A grander town attracts more skilled people. */
export function drawCandidate(
  random: Random,
  { id, role, level }: { id: number; role: Role; level: number },
): { id: number; experience: Experience } {
  const bestSkill = randomInteger(random, 2, 3) + Math.floor(level / LEVELS_PER_CANDIDATE_SKILL);
  const skillIn = (other: Role) => (other === role ? bestSkill : randomInteger(random, 1, bestSkill - 1));
  return { id, experience: forEachRole((other) => experienceForSkill(skillIn(other))) };
}
