import { musicNote, star } from '../../cafe/tokens';
import { fredStanding } from '../../fred';
import { ball, FINE, form, mirrored, shrunk, slab, tube, twinkle } from '../../forms';
import { INK, PAINT } from '../../palette';
import { box, disc, FLAT, groundShadow, oval, path, streak } from '../../shapes';
import { card, dish, figure, THIN, wheel, whoosh } from './props';

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, mint, plum, sky, slate } = PAINT;
const { steel, strawberry, wood } = PAINT;

const passenger = (x: number, hair: string) =>
  box(x - 10, -20, 20, 21, 4, sky[0], THIN) +
  disc(x, -7, 7, dough[0], FINE) +
  path(`M${x - 7} -8q7-14 14 0q-7-4-14 0z`, hair, FINE);

const guitar = [
  box(-3.5, -58, 7, 46, 1, chocolate[1], THIN) + box(-6, -66, 12, 13, 3, wood[0], THIN),
  form('M0 -20c20 0 16 14 13 20c16 14 8 34-13 34s-29-20-13-34c-3-6-7-20 13-20z', apricot),
  disc(0, 2, 6.5, chocolate[2], FINE) + box(-8, 18, 16, 4, 1, chocolate[2], FLAT),
  streak('M-1.5 -54v72M1.5 -54v72', cream[0], 0.8),
].join('');

/** The twists that change who is in the room, and when. */
export const CROWD_TWISTS = {
  'coach-party': card(
    sky,
    groundShadow(2, 38, 54),
    slab(-34, -41, 24, 13, 3, wood) + slab(-8, -38, 28, 10, 3, plum),
    form('M-54 28v-46q0-11 11-11h80q12 0 17 30v27z', cherry),
    box(-53, 8, 106, 7, 0, cream[0], FLAT),
    [chocolate[1], steel[1], apricot[1], slate[2]]
      .map((hair, index) => passenger(index * 24 - 38, hair))
      .join(''),
    disc(50, 20, 3.5, butter[1], FINE),
    wheel(-30, 29, 11) + wheel(28, 29, 11),
  ),
  'happy-hour': card(
    strawberry,
    mirrored(
      shrunk(form('M-15 5c0-20 30-20 30 0z', butter, 3), 25, -32, 1, 38) + tube('M20 34l8 10', steel[1], 3),
    ),
    ball(0, 4, 38, cherry) + disc(0, 4, 30, cream[0], THIN),
    path('M0 4l-15-26a30 30 0 0 1 30 0z', butter[1], FINE),
    mirrored(path('M9 6q5-7 10 0') + oval(20, 14, 4.5, 3, strawberry[1], FLAT)),
    path('M-11 15q11 20 22 0z', cherry[2], THIN),
    mirrored(path('M46 -20l6-4M48 -9h7')),
  ),
  'express-tables': card(
    butter,
    whoosh(-34, 8),
    shrunk(
      box(-4, -42, 8, 10, 0, steel[2]) +
        slab(-11, -48, 22, 9, 3, cherry) +
        ball(0, 0, 36, blueberry) +
        disc(0, 0, 28, cream[0], THIN) +
        path('M5 -23l-18 27h11l-4 20 20-29h-12z', apricot[1], THIN),
      10,
      7,
      1,
      16,
    ),
    shrunk(star, -30, -30, 0.9, -12),
  ),
  'tea-dance': card(
    plum,
    shrunk(tube('M-6 -2l-4 16h-6M6 -2l12 10 4-4', cream[0], 2) + dish('tea', 0, 0, 1.15), -24, 24, 1, -14),
    shrunk(
      tube('M-4 -2l-8 14M4 -2l3 16h6', cream[0], 2) +
        tube('M14 -22q12-1 9 7t-11 6', strawberry[1], 2.5) +
        form('M-18 -28h36q0 28-18 28t-18-28z', strawberry, 3) +
        oval(0, -28, 18, 4.5, wood[1], THIN),
      28,
      28,
      1,
      14,
    ),
    shrunk(musicNote, 12, -28, 1.3, -10) + shrunk(musicNote, 38, -22, 1.3, 12),
  ),
  'late-opening': card(
    blueberry,
    form('M4 -44a44 44 0 1 0 36 62a36 36 0 0 1-36-62z', butter, 6),
    path('M-30 0q5 6 10 0M-22 18q6 6 12 2'),
    oval(-32, 10, 5, 3.5, apricot[1], FLAT),
    shrunk(star, 28, -14, 0.9, 12) + twinkle(47, -34, 7) + twinkle(-47, -36, 6) + twinkle(48, 36, 5),
  ),
  'freds-help': card(
    apricot,
    `<svg x="-58" y="-50" width="84" height="98" viewBox="-58 -200 116 135">${fredStanding('happy')}</svg>`,
    slab(-56, 40, 82, 9, 3, wood),
    path('M22 22q16-4 18-20', 'none', 'stroke-dasharray="1 7" stroke-width="3.5"'),
    dish('donut', 34, -6, 0.75, 14),
  ),
  busker: card(
    mint,
    shrunk(guitar, -22, 10, 1, 36),
    oval(32, 30, 21, 6, slate[2]) + path('M18 32l2 14h24l2-14q-14 5-28 0z', slate[1]),
    disc(28, 25, 5, butter[1], FINE) + disc(38, 14, 5, butter[1], FINE),
    shrunk(musicNote, -36, -30, 1.4, -10) + shrunk(musicNote, 42, -12, 1.3, 10),
  ),
  'ordering-ahead': card(
    butter,
    shrunk(figure('constable', { facing: 'right', stride: 1 }), -30, 47, 0.8),
    path('M-4 -2l8-10v-20q0-12 12-12h28q12 0 12 12v22q0 12-12 12h-30z', '#fff'),
    dish('donut', 30, -3, 0.75),
    path('M8 26h30M30 18l8 8-8 8', 'none', `stroke="${INK}" stroke-width="3.5"`),
  ),
};
