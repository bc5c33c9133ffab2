import { drawing } from '../drawing';
import { FINE, around, shrunk, starOutline, tube } from '../forms';
import { PAINT } from '../palette';
import { FLAT, box, disc, path, repeat, streak } from '../shapes';

/** Small signs for the map and the panels, each centred on its origin and about 22 across. */

const { blueberry, butter, cherry, chocolate, cream, dough, mint, sky, steel, strawberry } = PAINT;

export const SIGNS = {
  baker:
    path('M-10 6q-3 -13 10 -13t10 13Z', dough[1]) +
    streak('M-5 -1l2 -3M0 0l2 -4M4 1l2 -3', chocolate[0], 1.5),
  decorator:
    path('M-7 1l2 9h10l2 -9Z', dough[1]) + path('M-8 2q-4 -6 3 -7q1 -5 6 -6q0 3 4 5q7 2 3 8Z', strawberry[1]),
  barista:
    path('M5 -3q8 0 5 6q-2 2 -6 2') +
    path('M-9 -6H6V2q0 7 -7.5 7T-9 2Z', mint[1]) +
    streak('M-6 -3h9', chocolate[1], 2.5),
  courier: box(-9, -8, 18, 17, 2, blueberry[0]) + path('M-3 -8v8l3 -2l3 2v-8Z', blueberry[2], FLAT),
  anyRole: disc(0, -4, 5, dough[0]) + path('M-8 10q0 -8 8 -8t8 8Z', sky[1]),
  automated:
    path(`M${repeat(32, (step) => `${around(step / 32, step % 4 < 2 ? 11 : 7.8).join(' ')} `)}Z`, steel[0]) +
    disc(0, 0, 3.2, sky[2]),
  asleep:
    path('M-4 8l-6 4l1 -7A11 10 0 1 1 -4 8Z', cream[0]) +
    streak('M-6 -2h5l-5 6h5M1.5 -5.5h4l-4 5h4', blueberry[2], 1.8),
  check: tube('M-7 0l5 6L8 -6', cream[0], 3),
  met: disc(0, 0, 10, mint[1]) + path('M-4.5 0l3.5 4L5 -4'),
  unmet: disc(0, 0, 10, cherry[0]) + path('M-4 -4l8 8M4 -4l-8 8'),
  locked: path('M-5 -1v-4a5 5 0 0 1 10 0v4') + box(-8, -2, 16, 12, 3, butter[1]) + path('M0 3v3'),
  pencil: path('M-9 9l2 -7L4 -9l5 5L-2 7Z', butter[1]) + path('M-7 2l5 5', 'none', FINE),
  closer: path('M-7 0H7M0 -7V7'),
  farther: path('M-7 0H7'),
  whole: path('M-8 -3v-5h5M3 -8h5v5M8 3v5h-5M-3 8h-5v-5'),
  makes: path(starOutline(5, 11.5, 5.5), butter[1]),
  cover:
    box(-10, -10, 20, 20, 4, sky[0], 'stroke-dasharray="3.5 3.5"') + box(-3.5, -3.5, 7, 7, 1.5, blueberry[1]),
  district:
    box(-9, -9, 18, 18, 3, dough[1]) + path('M0 -9V9M-9 0H9', 'none', FINE) + disc(0, 0, 4, strawberry[1]),
  landmark:
    box(-5, -3, 10, 14, 1, dough[1]) +
    path('M-7 -3L0 -11L7 -3Z', mint[1]) +
    disc(0, 2.5, 2.6, cream[0], FINE),
  inHand: path('M0 1L11 6L0 11L-11 6Z', butter[1]) + path('M-2.5 -11h5v7h4L0 4L-6.5 -4h4Z', mint[1]),
  find:
    tube('M3 3l6 6', chocolate[0], 2) +
    disc(-2, -2, 7, sky[0]) +
    streak('M-5.5 -2.5q0 -3 3 -3', cream[0], 1.6),
  undo: path('M-10 -3l8 -7v4q12 0 12 9q0 4 -3 7q1 -10 -9 -10v4Z', strawberry[1]),
  emptyLot:
    path('M-11 2L0 -5L11 2L0 9Z', mint[1]) + path('M0 2V-10') + path('M0 -10l7 2.5l-7 2.5Z', cherry[0], FINE),
  camera: path('M-10 -5h4l2 -3h8l2 3h4V8H-10Z', sky[1]) + disc(0, 1, 3.8, cream[0]),
};
export type Sign = keyof typeof SIGNS;

export function drawSign(sign: Sign): string {
  return drawing(26, 26, shrunk(`<g stroke-width="2">${SIGNS[sign]}</g>`, 13, 13));
}
