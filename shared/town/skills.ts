import { sumOf } from '../basics/lists';
import { EXPERIENCE_PER_ROUND, ROUNDS_FOR_SKILL } from './content/numbers';
import { ROLES, type Role, type Skills, type Slot } from './content/roles';

/** Points of practice in each role. Skills follow from them. */
export type Experience = Readonly<Record<Role, number>>;

const THRESHOLDS = ROUNDS_FOR_SKILL.map((rounds) => rounds * EXPERIENCE_PER_ROUND);
export const MOST_EXPERIENCE = Math.max(...THRESHOLDS);

export function forEachRole<Value>(valueOf: (role: Role) => Value): Record<Role, Value> {
  return {
    baker: valueOf('baker'),
    decorator: valueOf('decorator'),
    barista: valueOf('barista'),
    courier: valueOf('courier'),
  };
}

/** Infinity beyond the highest skill. */
export function experienceForSkill(skill: number): number {
  return THRESHOLDS[skill - 1] ?? Infinity;
}

export function skillFrom(points: number): number {
  return THRESHOLDS.findLastIndex((threshold) => points >= threshold) + 1;
}

export function skillsFrom(experience: Experience): Skills {
  return forEachRole((role) => skillFrom(experience[role]));
}

/** A worker's role is their best skill. Between equal skills, the more practised one counts. */
export function bestRole(experience: Experience, among: readonly Role[] = ROLES): Role {
  return among.reduce((best, role) => (experience[role] > experience[best] ? role : best));
}

/** A whole number, or a half in an AND slot. */
export function skillInSlot(skills: Skills, { kind, roles }: Slot): number {
  if (kind === 'and') return sumOf(roles, (role) => skills[role]) / roles.length;
  return roles.reduce((highest, role) => Math.max(highest, skills[role]), 0);
}

/** The skills that the slot uses, and so trains. */
export function rolesUsed(experience: Experience, slot: Slot): readonly Role[] {
  return slot.kind === 'and' ? slot.roles : [bestRole(experience, slot.roles)];
}
