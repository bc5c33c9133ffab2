import { HIGHEST_SKILL } from '../content/numbers';
import type { Role, Skills } from '../content/roles';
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
  /** The skills that their slot is raising, what each goes up to next, and the rounds until then. */
  training: { role: Role; skill: number; rounds: number }[];
}

export function viewCandidate({ id, experience }: Worker): CandidateView {
  return { id, role: bestRole(experience), skills: skillsFrom(experience) };
}

export function viewWorkers(town: BuildingsAndWorkers): WorkerView[] {
  const posts = postsOf(town.buildings);
  const allStats = new Map(figuresOf(town).score.buildings.map(({ place, stats }) => [place.id, stats]));
  return town.workers.map((worker) => {
    const person = viewCandidate(worker);
    const post = posts.get(worker.id);
    const stats = post && allStats.get(post.building);
    if (!stats) return { ...person, post: null, training: [] };
    const training = rolesUsed(worker.experience, slotAt(stats.type, post.slot))
      .filter((role) => person.skills[role] < HIGHEST_SKILL)
      .map((role) => ({
        role,
        skill: person.skills[role] + 1,
        rounds: roundsToSkill(person.skills[role] + 1, worker.experience[role], pointsPerRound(stats)),
      }));
    return { ...person, post, training };
  });
}
