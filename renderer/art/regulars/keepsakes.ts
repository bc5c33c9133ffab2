import type { CharacterId } from '../../../shared/cafe/content/characters';
import { drawing } from '../drawing';
import { FINE, form, mirrored, scallopOutline, shrunk, slab, starOutline, tube } from '../forms';
import { INK, PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { THIN } from './sitter';

const {
  apricot,
  blueberry,
  butter,
  cherry,
  cream,
  dough,
  leaf,
  mint,
  plum,
  sky,
  slate,
  steel,
  strawberry,
  wood,
} = PAINT;

// prettier-ignore
const SAMPLER = [
  '..ppp..',
  '.ppppp.',
  'ppp.ppp',
  'pp...pp',
  'dpp.ppd',
  '.ddpdd.',
  '..ddd..',
];

function stitches(): string {
  const stitch = (thread: string, column: number, row: number) =>
    thread === '.'
      ? ''
      : streak(
          `M${column * 4.4 - 14.6} ${row * 4.4 - 40.6}l2.8 2.8m0 -2.8l-2.8 2.8`,
          thread === 'p' ? strawberry[2] : wood[1],
          1.6,
        );
  return SAMPLER.map((threads, row) =>
    repeat(threads.length, (column) => stitch(threads.charAt(column), column, row)),
  ).join('');
}

const forgetMeNot = (x: number, y: number) =>
  shrunk(
    path(scallopOutline(5, 4.6), '#8cc4f7', 'stroke-width="1.3"') + disc(0, 0, 1.8, butter[1], FLAT),
    x,
    y,
  );
const blade = path('M0 0q-7-9 0-19q7 10 0 19z', leaf[1], FINE);

const KEEPSAKES: Record<CharacterId, string[]> = {
  constable: [
    mirrored(streak('M20 -30h6M19 -23l5 3', blueberry[1], 2)),
    path('M-13 -1q0-6 9-7v-6h8v6q9 1 9 7z', slate[1], THIN),
    path('M-17 -39h34l-6 25h-22z', '#5b78e6'),
    path('M-10 -39h20l-3 25h-14z', '#93b4ff', FINE),
    shrunk(path(starOutline(8, 6.5, 4), '#fff', FLAT), 0, -27),
    disc(0, -51, 3, butter[1], THIN),
    path('M-20 -39q10-3 14-9h12q4 6 14 9z', slate[1], THIN),
    box(-13, -15, 26, 4, 2, slate[2], FINE),
  ],
  granny: [
    tube('M-12 -8l-4 6M12 -8l4 6', wood[2], 1.5),
    box(-5, -54, 10, 6, 2, steel[1], FINE),
    disc(0, -26, 24, wood[0]) + disc(0, -26, 20.5, cream[0], FINE),
    stitches(),
    streak('M13 -18q12 4 10 14', strawberry[2], 1.4),
  ],
  child: [
    shrunk(
      [
        path('M-25 -44h50v36l-6 6h-44z', '#fff', THIN) + path('M25 -8h-6v6', 'none', FINE),
        streak('M-2 -15l20-2-19 6 20-2-18 5 14-1', mint[2], 3),
        streak('M-21 -6l22 .5M-20 -12v6M19 -18l3-3', wood[1], 1.8),
        path('M-17 -19q0-8 8-8t9 8q-1 8-9 8t-8-8z', '#ffe2c8', `stroke="${apricot[2]}" stroke-width="1.5"`),
        streak('M-16 -25l-2-5q-6-5 0-7q3-6 7-2q7-2 5 5l2 6z', sky[2], 1.6),
        streak('M-14 -21q1.5 2 3 0M-7 -21q1.5 2 3 0M-14 -15l5-2 5 2', slate[2], 1.4),
        disc(1, -25, 1.3, blueberry[1], FLAT) +
          disc(5, -29, 2, 'none', `stroke="${blueberry[1]}" stroke-width="1.2"`),
        disc(15, -35, 4.5, 'none', `stroke="${strawberry[1]}" stroke-width="4"`),
        box(-7, -48, 14, 6, 1, butter[1], 'stroke-width="1.2"'),
      ].join(''),
      0,
      -1,
      1,
      -3,
    ),
  ],
  captain: [
    mirrored(path('M8 -1l2-9h7l2 9z', wood[1], THIN)),
    box(21, -27, 6, 8, 2, wood[0], THIN),
    path('M-18 -39h26q7 1 9 10h6v12h-6q-2 9-9 10h-26q-9 0-9-16t9-16z', sky[0], FLAT),
    path('M-26 -15q5-3 10 0t10 0t10 0t12 0q-3 7-8 8h-26q-6 0-8-8z', '#5aa5d6', FLAT),
    path('M-17 -19h24l-5 6h-15z', cherry[1], FINE),
    path('M-5 -21v-15q9 6 10 15zM-8 -21v-12q-6 4-8 12z', '#fff', 'stroke-width="1.3"'),
    streak('M-22 -26q0-7 4-9', '#fff', 2),
    path('M-18 -39h26q7 1 9 10h6v12h-6q-2 9-9 10h-26q-9 0-9-16t9-16z', 'none', THIN),
  ],
  painter: [
    slab(-23, -53, 46, 52, 3, butter),
    box(-17, -47, 34, 40, 1, plum[0], FLAT) +
      box(-17, -34, 34, 27, 0, strawberry[0], FLAT) +
      box(-17, -23, 34, 16, 0, apricot[0], FLAT),
    disc(10, -19, 6, butter[1], FLAT),
    '<g stroke-width="1.2">',
    path('M-15 -7q1-9 12-9t12 9z', '#fff') + path('M-8 -16l5 5 5-5z', cherry[1]),
    oval(-3, -24, 8, 8.5, '#fbcfae'),
    path('M-10 -30v-4q-6-7 2-8q5-5 10 0q8 1 2 8v4z', '#fff'),
    path('M-8 -26h3M-1 -26h3') + path('M-3 -22q-4-1-7 2q4 3 7 0q3 3 7 0q-3-3-7-2z', '#fff'),
    '</g>',
    box(-17, -47, 34, 40, 1, 'none', FINE),
  ],
  banker: [
    disc(-1, -42, 7, butter[1], THIN) + streak('M-1 -45v5', butter[2], 2),
    path('M20 -22q7 1 6-4q-3-3-4 1', 'none', THIN),
    box(-14, -10, 9, 9, 2, strawberry[2], THIN) + box(6, -10, 9, 9, 2, strawberry[2], THIN),
    form('M-21 -21c0-21 43-21 43 0c0 20-43 20-43 0z', strawberry, 3),
    path('M-16 -31l-1-9 9 5', strawberry[2], THIN) + path('M-4 -33h8', 'none', THIN),
    box(-27, -24, 9, 11, 4, strawberry[0], THIN) + path('M-23 -20v3', 'none', FINE),
    disc(-11, -24, 4, '#fff8', `stroke="${butter[2]}" stroke-width="1.4"`) + disc(-11, -24, 1.8, INK, FLAT),
  ],
  gardener: [
    streak('M0 -20v-26M0 -20l-13-20M0 -20l13-20', leaf[2], 2),
    shrunk(blade, -5, -19, 1, -65) + shrunk(blade, 5, -19, 1, 65),
    forgetMeNot(0, -48) +
      forgetMeNot(-12, -44) +
      forgetMeNot(12, -44) +
      forgetMeNot(-18, -34) +
      forgetMeNot(18, -34),
    forgetMeNot(0, -38) + forgetMeNot(-8, -31) + forgetMeNot(8, -31),
    form('M-13 -17h26l-4 16h-18z', apricot, 3) + box(-16, -22, 32, 7, 2.5, apricot[1], THIN),
  ],
  bear: [
    tube('M6 -38l11-13', wood[0], 2.5),
    form('M-15 -35q-10 8-9 19q2 15 24 15t24-15q1-11-9-19z', dough, 4),
    box(-18, -41, 36, 8, 4, wood[0], THIN),
    path('M-16 -41q10-4 20 0v7q-2 3-5 1t-5 0v5a3 3 0 0 1-6 0v-4q-5 0-4-9z', '#fbb21f', FINE),
    path('M-5 -9q0-7 7-8q7 1 7 8q-2 4-7 2q-5 2-7-2z', wood[2], FLAT),
    shrunk(mirrored(oval(3.2, -22, 2.4, 3.2, wood[2], FLAT) + oval(9, -17.5, 2.3, 3, wood[2], FLAT)), 2, 0),
  ],
};

/** What a regular leaves in the Café: standing on the origin, within a 56 square. */
export function keepsakeShapes(who: CharacterId): string {
  return KEEPSAKES[who].join('');
}

/** A keepsake on its own, 64 px. */
export function drawKeepsake(who: CharacterId): string {
  return drawing(64, 64, shrunk(keepsakeShapes(who), 32, 61, 1.06));
}
