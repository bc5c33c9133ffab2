import { HIGHEST_SKILL } from '../content/numbers';
import type { Role, Skills } from '../content/roles';
import type { TownBenefits } from '../context';
import { figuresOf } from '../figures';
import { slotAt } from '../scoring/score';
import { bestRole, rolesUsed, skillsFrom } from '../skills';
import type { BuildingsAndWorkers, Worker } from '../state';
import { pointsPerRound, roundsToSkill } from '../training';
import { postsOf, type Post } from '../workers';

export interface CandidateView {
  /** Stays the same on being hired, so a name and a face can be made from it. */
  id: number;

  role: Role;
  skills: Skills;
}

export interface WorkerView extends CandidateView {
  /** Null on the bench. */
  post: Post | null;
  /** The skills that they are raising, what each goes up to next, and the rounds until then. */
  training: { role: Role; skill: number; rounds: number }[];
}

export function viewCandidate({ id, experience }: Worker): CandidateView {
  return { id, role: bestRole(experience), skills: skillsFrom(experience) };
}

export function viewWorkers(town: BuildingsAndWorkers, benefits: TownBenefits): WorkerView[] {
  const posts = postsOf(town.buildings);
  const allStats = new Map(figuresOf(town).score.buildings.map(({ place, stats }) => [place.id, stats]));
  return town.workers.map((worker) => {
    const person = viewCandidate(worker);
    const post = posts.get(worker.id);
    const stats = post && allStats.get(post.building);
    const rate = pointsPerRound(stats, benefits);
    const roles = stats ? rolesUsed(worker.experience, slotAt(stats.type, post.slot)) : [person.role];
    const training = roles
      .filter((role) => rate > 0 && person.skills[role] < HIGHEST_SKILL)
      .map((role) => ({
        role,
        skill: person.skills[role] + 1,
        rounds: roundsToSkill(person.skills[role] + 1, worker.experience[role], rate),
      }));
    return { ...person, post: post ?? null, training };
  });
}
