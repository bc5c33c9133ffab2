import { msg, msgFor, type Message } from '../../text/phrase';

export const ROLES = ['baker', 'decorator', 'barista', 'courier'] as const;
export type Role = (typeof ROLES)[number];
export type Skills = Record<Role, number>;

export const ROLE_NAMES: Record<Role, Message> = {
  baker: msgFor('role', 'Baker'),
  decorator: msgFor('role', 'Decorator'),
  barista: msgFor('role', 'Barista'),
  courier: msgFor('role', 'Courier'),
};

export const ROLES_COUNTED: Record<Role, Message> = {
  baker: msg('{count, plural, one {# Baker} other {# Bakers}}'),
  decorator: msg('{count, plural, one {# Decorator} other {# Decorators}}'),
  barista: msg('{count, plural, one {# Barista} other {# Baristas}}'),
  courier: msg('{count, plural, one {# Courier} other {# Couriers}}'),
};

/** Room for one worker. AND uses the mean of its roles' skills; the other kinds use the highest. */
export interface Slot {
  kind: 'generalised' | 'role' | 'or' | 'and';
  roles: readonly Role[];
}

export const ANYONE: Slot = { kind: 'generalised', roles: ROLES };
export const only = (role: Role): Slot => ({ kind: 'role', roles: [role] });
export const either = (first: Role, second: Role): Slot => ({ kind: 'or', roles: [first, second] });
export const both = (first: Role, second: Role): Slot => ({ kind: 'and', roles: [first, second] });
