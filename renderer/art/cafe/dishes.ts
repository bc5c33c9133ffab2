import type { DishId } from '../../../shared/cafe/content/dishes';
import { donut } from '../donut';
import { ball, FINE, form, mirrored, shrunk, tube } from '../forms';
import { PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, leaf, mint, plum, sky, steel, wood } =
  PAINT;

const plate = (radius: number) => oval(0, -5, radius, 5, cream[0]);
const chip = (x: number, y: number) =>
  path(`M${x} ${y}l4-1 2 4-4 2-3-2z`, chocolate[2], `stroke="${chocolate[2]}" ${FINE}`);
const cherryOnTop = (x: number, y: number) =>
  path(`M${x} ${y - 4}q1-4 5-5`, 'none', FINE) + ball(x, y, 4.5, cherry);

/** Each stands on the origin and fits a 52 square. No two share both a silhouette and a colour. */
export const DISH_ART: Record<DishId, string> = {
  donut: shrunk(donut(), 0, -24, 1.14),
  coffee: [
    streak('M-8 -40q-4-4 0-7t0-5M3 -40q-4-4 0-7t0-5', steel[2], 2.5),
    tube('M13 -27q11-2 10 8t-11 8', blueberry[1], 3.5),
    form('M-20 -32h34v20q0 11-11 11h-12q-11 0-11-11z', blueberry),
    oval(-3, -32, 17, 5.5, cream[0]),
    oval(-3, -31.5, 13, 3.4, chocolate[1], FLAT),
    path('M-3 -10q-9-6-6-10q3-3 6 1q3-4 6-1q3 4-6 10z', cream[0], FLAT),
  ].join(''),
  croissant: [
    mirrored(
      path('M15 -24q11 5 10 18q-3 4-7 0l-8-9z', apricot[2]) +
        path('M5 -35q14 0 17 12q-2 9-11 10l-7-4z', apricot[1]),
    ),
    form('M-11 -35q11-8 22 0q1 12-5 20q-6 3-12 0q-6-8-5-20z', [butter[0], dough[1], apricot[1]]),
    streak('M-18 -25q2-4 5-5', dough[0], 2.2),
  ].join(''),
  cupcake: [
    form('M-17 -22h34l-5 21h-24z', butter),
    streak('M-8 -18l1 14M0 -18v14M8 -18l-1 14', dough[2], 1.8),
    form('M-15 -19c-10 0-8-12 0-12c-2-8 5-9 8-9q2-6 9-8q0 6 5 8q9 1 8 9c8 0 10 12 0 12q-15 3-30 0z', plum),
    streak('M-14 -31q12 4 22 0M-6 -40q6 3 11 1', plum[2], 2),
  ].join(''),
  tea: [
    tube('M14 -27q11-2 10 7t-11 9', mint[1], 3),
    path('M-14 -10q-8-2-8-12q0-6-4-9l7-1q3 3 3 7l4 1z', mint[1]),
    form('M-10 -1q-9-5-9-16q0-17 19-17t19 17q0 11-9 16z', mint),
    path('M-11 -32q11-13 22 0z', mint[2]),
    disc(0, -41, 3.5, cream[0]),
    repeat(3, (index) => disc(-9 + index * 9, -18 + (index % 2) * 4, 2.6, cream[0], FLAT)),
  ].join(''),
  cookie: [
    form('M6 -45a22 22 0 1 0 15 16q-7 1-8-6q-8-2-7-10z', [dough[0], dough[2], wood[1]]),
    chip(-8, -37) + chip(-15, -24) + chip(-2, -26) + chip(9, -19) + chip(-6, -13),
  ].join(''),
  lemonade: [
    tube('M-2 -30l-3-16-8-3', cherry[1], 2.4),
    disc(13, -38, 9, butter[1]) + disc(13, -38, 5.5, butter[0], FLAT),
    path('M-14 -39h28l-3 38h-22z', sky[0], FLAT),
    path('M-13.4 -32h26.8l-2.4 31h-22z', butter[1], FLAT),
    path('M8 -32h5.4l-2.4 31h-5z', butter[2], FLAT),
    box(-7, -29, 8, 8, 2, cream[0], FLAT) + box(-2, -18, 7, 7, 2, butter[0], FLAT),
    path('M-14 -39h28l-3 38h-22z'),
  ].join(''),
  cake: [
    plate(25),
    path('M-22 -27l43-3v22l-43 2z', chocolate[2]),
    streak('M-20 -19.5l39-2.5M-20 -12.5l39-2', cream[1], 3),
    path('M-22 -27l31-13q10 2 12 10z', chocolate[0]),
    oval(7, -35, 7, 4, cream[0], FINE),
    cherryOnTop(7, -41),
  ].join(''),
  iceCream: [
    form('M-12 -24h24l-12 25z', dough, 3),
    streak('M-7 -19l10 11M7 -19l-10 11', wood[1], 1.5),
    form('M-13 -29c-3-14 29-14 26 0c6 6-2 10-6 7q-7 5-14 0c-4 3-12-1-6-7z', sky, 3),
    form('M-11 -39c-1-17 23-17 22 0c3 5-3 7-6 5q-5 3-10 0c-3 2-9 0-6-5z', PAINT.strawberry, 3),
  ].join(''),
  pretzel: [
    tube('M-13 -7l19-24c9-15 23 3 13 16c-9 12-29 12-38 0c-10-13 4-31 13-16l19 24', wood[2], 5.5),
    streak('M-21 -26q1-7 6-8M7 -33q3-3 6-2', wood[0], 2),
    [
      [-18, -14],
      [-5, -6],
      [5, -6],
      [19, -16],
      [20, -29],
      [0, -23],
    ]
      .map(([x = 0, y = 0]) => disc(x, y, 1.3, cream[0], FLAT))
      .join(''),
  ].join(''),
  pie: [
    form('M-23 -18h46l-6 16h-34z', steel, 3),
    path('M-22 -19c2-27 42-27 44 0z', cherry[1]),
    streak('M-11 -34l12 14M2 -37l13 16M11 -34l-12 14M-2 -37l-13 16', dough[1], 3.4),
    path('M-22 -19c2-27 42-27 44 0'),
    path(`M-24 -21h48q3 4 0 6${'q-4 4-8 0'.repeat(6)}q-3-2 0-6z`, dough[1]),
  ].join(''),
  pancakes: [
    plate(25),
    repeat(3, (index) => box(-20, -14 - index * 8, 40, 9, 4.5, dough[0], 'stroke-width="2"')),
    oval(0, -31, 20, 7, dough[1]),
    path('M-15 -32c2-6 28-6 30 0q0 3-3 4v7q-3 4-5 0v-5l-8 1v11q-3 4-6 0v-12q-8-1-8-6z', wood[2], FLAT),
    box(-7, -41, 11, 8, 2, butter[1], 'stroke-width="2"'),
    disc(10, -37, 4, blueberry[2], FINE) + path('M12 -41q3-7 9-5q-2 6-9 5z', leaf[1], FINE),
  ].join(''),
};
