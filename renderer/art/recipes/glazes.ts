import type { Donut } from '../../../shared/recipes/content/ingredients';
import { around } from '../forms';
import { PAINT, type Paint } from '../palette';
import { disc, FLAT, repeat, streak } from '../shapes';
import { at, circle, ring, wavy } from './rings';

export interface Glaze {
  paint: Paint;
  edge: string;
  /** Where it lies, in one colour, and `margin` wider all round. The dough cuts off what overhangs. */
  cover: (colour: string, margin: number) => string;
  /** Specks and marbling. */
  grain?: string;
}

function poured(outline: string): Glaze['cover'] {
  return (colour, margin) => ring(outline, colour, `stroke="${colour}" stroke-width="${margin * 2}"`);
}

// prettier-ignore
const WAVES = [
  122, 128, 126, 118, 126, 128, 118, 112, 126, 128, 108, 104, 124, 128, 108, 96, 100, 126, 130, 104, 96, 114,
  122, 106, 94, 100, 128, 130, 104, 100, 122, 126, 108, 106, 126, 128, 114, 114, 128, 130, 120, 120, 128, 128,
];
const SEGMENTS = 12;
const DRIZZLE =
  'M-150 20Q-128 -60 -76 -104C-50 -124 -44 -104 -58 -80Q-106 0 -104 60C-102 92 -80 92 -72 60Q-50 -50 6 -114C28 -136 46 -120 32 -96Q-24 0 -28 100C-28 130 -2 130 4 100Q22 0 80 -74C100 -98 118 -80 104 -56Q62 10 58 84C58 110 80 108 88 84Q104 36 150 0';

export const GLAZE_ART: Record<Donut['glaze'], Glaze> = {
  // A neat round coat, flecked with seeds.
  vanilla: {
    paint: ['#ffffff', '#fff8e6', '#f0dcb6'],
    edge: '#8a6244',
    cover: poured(
      wavy(Array.from({ length: 15 }, (_, index) => 116 + ((index * 7) % 3) * 2.5)) + circle(45, -1),
    ),
    grain: repeat(70, (seed) => disc(...around(seed * 0.382, 52 + ((seed * 23) % 55)), 1.1, '#7a5540', FLAT)),
  },
  // Soft waves.
  strawberry: {
    paint: PAINT.strawberry,
    edge: '#8c2f4e',
    cover: poured(wavy(WAVES) + circle(42, -5)),
  },
  // Sharp points, and segments like a slice of the fruit.
  lemon: {
    paint: ['#fffbb8', '#ffee58', '#f0cb26'],
    edge: '#8a6212',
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
    paint: ['#ffc532', '#fba50f', '#e8850a'],
    edge: '#96480a',
    cover: (colour, margin) => streak(DRIZZLE, colour, 21 + margin * 2),
    grain: `<g transform="translate(-5 -2)" stroke-dasharray="46 14 2 44">${streak(DRIZZLE, '#fff3c4c0', 4.5)}</g>`,
  },
  // Dipped sideways, and combed like the veins of a leaf.
  mint: {
    paint: ['#c5f5d8', '#84dfae', '#48b588'],
    edge: '#22634c',
    cover: poured('M-180 -180H180V-56q-56-8-66 26t-40 38t-28 40t-42 36t-38 38t-40 58H-180z'),
    grain: streak(
      repeat(6, (vein) => `M${-170 + vein * 34} ${40 - vein * 38}q44 4 78 44t60 50`),
      '#ffffff90',
      5,
    ),
  },
  // Poured over the top, and running down in long drips.
  blueberry: {
    paint: ['#8f9af2', '#656cd8', '#4a49ad'],
    edge: '#2c2764',
    cover: poured(
      'M-180 -180H180V6q-50-6-54 14v22a13 13 0 0 1-26 0q-8-14-16 4v44a15 15 0 0 1-30 0v-16q-12-20-24 0v2a12 12 0 0 1-24 2q-10-16-20 0v28a15 15 0 0 1-30 0v-40q-10-20-20 0v12a14 14 0 0 1-28 0v-40q-8-30-90-22z',
    ),
    grain: streak(
      'M-120 -30q10-60 70-80M-70 30q-24-60 24-96q50-26 96 4M20 -112q70 10 96 80M72 -24q14 30-2 70',
      '#c6b4f588',
      5,
    ),
  },
};
