import type { Role } from '../../../shared/town/content/roles';
import { drawing, placed } from '../drawing';
import { FINE, shrunk } from '../forms';
import { INK, PAINT, type Paint } from '../palette';
import { FLAT, box, disc, groundShadow, oval, path, streak } from '../shapes';
import { pick } from './scatter';

/** Workers. A worker's number settles their looks for good, and their role gives the hat. */

const { blueberry, butter, cherry, chocolate, cream, mint, slate, steel, strawberry, apricot } = PAINT;

const SKINS = ['#ffdcc0', '#f5c39c', '#dda374', '#b97b50', '#8d5a3b'] as const;
const HAIR = [chocolate[2], chocolate[0], slate[2], butter[2], apricot[2], steel[0]] as const;
const HAIR_BEHIND = [
  'M-12 -2q0 -12 12 -12t12 12Z',
  'M-14 10q-4 -24 14 -24t14 24Z',
  'M-11 6a6 6 0 1 1 -1 -10q1 -10 12 -10t12 10a6 6 0 1 1 -1 10Z',
  'M-13 17q-5 -31 13 -31t13 31Z',
] as const;
const FEATURES = [
  '',
  '',
  path('M-1 1.5h2M-1.3 1.5a3.6 3.6 0 1 0 0 0.1M1.3 1.5a3.6 3.6 0 1 1 0 0.1', 'none', 'stroke-width="1"'),
  path('M0 4q-4 -1 -6 3q4 1 6 -1q2 2 6 1q-2 -4 -6 -3Z', chocolate[2], FLAT),
] as const;

const UNIFORMS: Record<Role, Paint> = {
  baker: butter,
  decorator: strawberry,
  barista: mint,
  courier: blueberry,
};

const HATS: Record<Role, string> = {
  baker: path('M-9 -6v-6q-8 -3 -3 -9q3 -2 6 -1q6 -7 12 0q3 -1 6 1q5 6 -3 9v6q-9 -2 -18 0Z', cream[0]),
  decorator: path('M2 -18v-3') + path('M-14 -6q-4 -12 14 -12q17 0 15 9q-12 -1 -29 3Z', strawberry[1]),
  barista:
    path('M9 -9l8 -5v7Z', mint[2], FINE) +
    path('M-12 -3q0 -12 12 -12t12 12q-12 -6 -24 0Z', mint[2]) +
    streak('M-5 -10h0M1 -11.5h0M6 -9h0', cream[0], 2),
  courier: path('M-12 -5q0 -13 12 -13q11 0 11 9q9 0 8 4Z', blueberry[1]) + disc(1, -12, 2, butter[1], FLAT),
};

function head(seed: number, role: Role): string {
  return [
    path(pick(HAIR_BEHIND, seed, 1), pick(HAIR, seed, 2)),
    oval(0, 1, 11, 11, pick(SKINS, seed, 3)),
    disc(-7.5, 5, 2.2, cherry[0], `${FLAT} opacity="0.5"`),
    disc(7.5, 5, 2.2, cherry[0], `${FLAT} opacity="0.5"`),
    streak('M-4.5 1v1M4.5 1v1', INK, 2.4),
    path('M-2.5 7q2.5 2.2 5 0', 'none', FINE),
    pick(FEATURES, seed, 4),
    HATS[role],
  ].join('');
}

export function drawPortrait(seed: number, role: Role): string {
  const [light, base] = UNIFORMS[role];
  const shoulders = path('M-16 22q1 -12 16 -12t16 12Z', base) + path('M-6 22v-8h12v8Z', cream[0], FINE);
  return drawing(
    52,
    52,
    box(1.5, 1.5, 49, 49, 13, light, FLAT),
    placed(shoulders + head(seed, role), 26, 28.5),
    box(1.5, 1.5, 49, 49, 13, 'none'),
  );
}

/** A worker as seen on the map, standing on the origin. */
export function figure(seed: number, role: Role): string {
  return (
    groundShadow(1, 0, 7) +
    path('M-2 -4v4M2 -4v4') +
    path('M-5 -3q0 -9 5 -9t5 9Z', UNIFORMS[role][1], FINE) +
    shrunk(head(seed, role), 0, -15, 0.5)
  );
}
