import { FINE, mirrored } from '../forms';
import { INK, type Paint } from '../palette';
import { disc, FLAT, path, repeat } from '../shapes';

/** Parts that customers and staff share. */

export const SKINS = {
  fair: ['#ffeadb', '#fdd9bd', '#f2bb9a'],
  golden: ['#fbdcb4', '#f0c08c', '#dba36c'],
  tan: ['#e6b388', '#d29a6c', '#b87e52'],
  deep: ['#c08a62', '#a8724c', '#8c5a3a'],
} as const satisfies Record<string, Paint>;

export const FRINGES = {
  parted: 'M-27 3c-4-40 58-40 54 0q-19-3-27-17q-8 14-27 17z',
  swept: 'M-27 3c-4-40 58-40 54 0q-5-5-8-13q-14 7-33 0q-9 3-13 13z',
  tufty: 'M-27 2c-4-39 58-39 54 0l-6-11-6 3-5-5-7 5-6-5-7 5-5-4z',
};

export const spectacles = mirrored(disc(10.5, 3, 7.5, '#ffffff55', FINE)) + path('M-3 2h6', 'none', FINE);

export function buttons(colour: string): string {
  return repeat(3, (index) => disc(0, -7 + index * 8, 2.2, colour, FLAT));
}

export function moustache(colour: string): string {
  return mirrored(path('M0 7q7-2 12 5q-7 4-12-1z', colour, FINE));
}

export function apron([light, base]: Paint): string {
  return (
    path('M-8 -13h16l1 9q7 2 7 20q-16 5-32 0q0-18 7-20z', base, 'stroke-width="2"') +
    path('M-6 4h12q0 8-6 8t-6-8z', light, FINE)
  );
}

export function bow(y: number, colour: string): string {
  return mirrored(path(`M0 ${y}l9-5v10z`, colour, FINE)) + disc(0, y, 2.2, colour, `stroke="${INK}" ${FINE}`);
}

/** A cap's peak, which points the way that the face does. */
export function peak(turn: number | null, colour: string): string {
  if (turn === null) return '';
  return path(turn ? 'M4 -14h20q12 1 13 7q-20 1-33-7z' : 'M-22 -13h44q-4 7-22 7t-22-7z', colour);
}
