import { FINE, mirrored } from '../forms';
import { INK, PAINT, type Paint } from '../palette';
import { disc, FLAT, oval, path, streak } from '../shapes';

/** What several surprises are made from. Each is centred on the origin. */

export const THIN = 'stroke-width="2"';

/** Two bright eyes, `apart` from the middle. */
export function eyes(apart: number, size = 2): string {
  return mirrored(
    oval(apart, 0, size, size * 1.2, INK, FLAT) + disc(apart - size / 3, -size / 2, size / 3, '#fff', FLAT),
  );
}

export function quaver(paint: Paint): string {
  return path('M4 6v-17q8 2 8 9', 'none', THIN) + oval(0, 6, 4.5, 3.5, paint[1], FINE);
}

/** A round little bird, facing right, with its feet 13 below the origin. */
export function bird(coat: Paint, breast: string): string {
  return [
    path('M-2 9v5M4 9v5', 'none', FINE),
    path('M-8 0l-12-7 2 11z', coat[2], FINE),
    path('M10 -6l8 2.5-8 2.5z', PAINT.apricot[1], FINE),
    disc(0, 0, 11, coat[1], THIN),
    oval(4, 4, 5.5, 5, breast, FLAT),
    streak('M-7 0q2 6 6 2', coat[2], 2),
    disc(5, -4.5, 1.6, INK, FLAT),
  ].join('');
}

export function chefsHat(): string {
  return path('M-7 6v-7c-8-3-3-12 3-9q4-6 8 0c6-3 11 6 3 9v7z', '#fff', FINE);
}
