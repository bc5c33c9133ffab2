import type { Donut } from '../../../shared/recipes/content/ingredients';
import { around } from '../forms';
import { PAINT, type Paint } from '../palette';
import { disc, FLAT, repeat, streak } from '../shapes';
import { at, circle, ring, wavy } from './rings';

export interface Glaze {
  paint: Paint;
  /** Where it lies, in one colour, and `spread` wider all round. The dough cuts off what overhangs. */
  cover: (colour: string, spread: number) => string;
  /** Specks and marbling. */
  grain?: string;
}

function poured(outline: string): Glaze['cover'] {
  return (colour, spread) => ring(outline, colour, `stroke="${colour}" stroke-width="${spread * 2}"`);
}

// prettier-ignore
const WAVES = [
  122, 128, 126, 118, 126, 128, 118, 112, 126, 128, 108, 104, 124, 128, 108, 96, 100, 126, 130, 104, 96, 114,
  122, 106, 94, 100, 128, 130, 104, 100, 122, 126, 108, 106, 126, 128, 114, 114, 128, 130, 120, 120, 128, 128,
];
const SEGMENTS = 12;
const DRIZZLE =
  'M-116 -8L-72 -100Q-52 -128 -58 -92L-88 58Q-92 94 -70 66L10 -104Q28 -132 24 -98L-16 96Q-18 130 2 100L78 -76Q94 -104 92 -68L66 76Q64 106 82 80L118 6';

export const GLAZE_ART: Record<Donut['glaze'], Glaze> = {
  // A neat round coat, flecked with seeds.
  vanilla: {
    paint: ['#ffffff', '#fff8e6', '#ecd7b0'],
    cover: poured(circle(110, -3) + circle(46, -1)),
    grain: repeat(70, (seed) => disc(...around(seed * 0.382, 52 + ((seed * 23) % 55)), 1.1, '#7a5540', FLAT)),
  },
  // Soft waves.
  strawberry: {
    paint: PAINT.strawberry,
    cover: poured(wavy(WAVES) + circle(42, -5)),
  },
  // Sharp points, and segments like a slice of the fruit.
  lemon: {
    paint: ['#fffbb8', '#ffee58', '#f0cb26'],
    cover: poured(
      `M${at(0, 130)}${repeat(SEGMENTS, (point) => `Q${at((point + 0.5) / SEGMENTS, 84)} ${at((point + 1) / SEGMENTS, 130)}`)}z${circle(42, -2)}`,
    ),
    grain: streak(
      repeat(SEGMENTS, (point) => `M${at(point / SEGMENTS, 52)}L${at(point / SEGMENTS, 112)}`),
      '#ffffffa0',
      3.5,
    ),
  },
  // Drizzled to and fro from a spoon.
  honey: {
    paint: ['#ffcb45', '#fba919', '#e0820c'],
    cover: (colour, spread) => streak(DRIZZLE, colour, 27 + spread * 2),
    grain: `<g transform="translate(-5 -2)" stroke-dasharray="46 14 2 44">${streak(DRIZZLE, '#fff3c4c0', 4.5)}</g>`,
  },
  // Dipped sideways, and combed like the veins of a leaf.
  mint: {
    paint: ['#c5f5d8', '#84dfae', '#48b588'],
    cover: poured('M-160 -160H140V-66q-34-4-48 26t-44 34t-30 40t-44 38t-40 40t-40 40H-160z'),
    grain: streak(
      repeat(6, (vein) => `M${-170 + vein * 34} ${40 - vein * 38}q44 4 78 44t60 50`),
      '#ffffff90',
      5,
    ),
  },
  // Poured over the top, and running down in long drips.
  blueberry: {
    paint: ['#8f9af2', '#5c63d2', '#4140a3'],
    cover: poured(
      'M-160 -160H160V6q-30-6-34 14v22a13 13 0 0 1-26 0q-8-14-16 4v44a15 15 0 0 1-30 0v-16q-12-20-24 0v2a12 12 0 0 1-24 2q-10-16-20 0v28a15 15 0 0 1-30 0v-40q-10-20-20 0v12a14 14 0 0 1-28 0v-40q-8-30-70-22z',
    ),
    grain: streak(
      'M-120 -30q10-60 70-80M-70 30q-24-60 24-96q50-26 96 4M20 -112q70 10 96 80M72 -24q14 30-2 70',
      '#c6b4f588',
      5,
    ),
  },
};
