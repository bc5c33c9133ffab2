import { lyingDonut } from '../../donut';
import { ball, FINE, form, mirrored, shrunk, slab, starOutline, tube } from '../../forms';
import { CLOCK_FACE } from '../../kitchen/furnishings';
import { INK, PAINT, type Paint } from '../../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../../shapes';
import { MEDIUM } from '../kit';
import { NAVY, rope } from './room';

const { apricot, butter, cherry, chocolate, cream, dough, mint, sky, slate, steel, strawberry, wood } = PAINT;

function barrel(): string {
  return [
    form('M-17 -50h34q9 25 0 50h-34q-9-25 0-50z', wood),
    streak('M-7 -48q-3 23 0 46M7 -48q3 23 0 46', wood[2], 1.5),
    box(-21, -40, 42, 5, 2, slate[0], FINE) + box(-21, -15, 42, 5, 2, slate[0], FINE),
  ].join('');
}

function float(paint: Paint): string {
  return (
    ball(0, -14, 14, paint) + streak('M-13 -17q13 8 26 0M0 -28q-9 14 0 28M0 -28q9 14 0 28', wood[2], 1.3)
  );
}

function fish(paint: Paint): string {
  return (
    path('M10 0l10-8v16z', paint[2], MEDIUM) +
    oval(-2, 0, 15, 8, paint[1], MEDIUM) +
    disc(-10, -2, 1.5, INK, FLAT)
  );
}

// prettier-ignore
export const CURIOS = [
  float(mint),
  path('M-7 0h14l-1-6h-12z', strawberry[2], MEDIUM) + form('M-5 -4l-13-14q2-14 18-14t18 14l-13 14z', strawberry, 3) + path('M0 -6v-24M-3 -6l-7-21M3 -6l7-21', 'none', FINE),
  path('M-6 -34c0-12 12-12 12 0') + box(-10, -29, 20, 24, 6, butter[0]) + oval(0, -16, 3, 6, apricot[1], FLAT) + box(-9, -35, 18, 7, 3, cherry[1]) + box(-12, -7, 24, 7, 2, cherry[1]),
  form('M-20 -24h28l6 7h7v9h-7l-6 8h-28q-5-12 0-24z', sky, 2) + path('M-15 -9h19l-4 5h-11z', cherry[1], FINE) + path('M-6 -11v-10l8 10z', '#fff', FINE),
  shrunk(path(starOutline(5, 17, 8), apricot[1]), 0, -15),
  slab(-15, -14, 30, 14, 3, NAVY) + slab(-13, -28, 30, 14, 3, cherry) + shrunk(fish(cream), 1, -21, 0.5) + shrunk(fish(cream), -1, -7, 0.5),
  path('M-18 -10h36l-7 10h-22z', NAVY[1]) + path('M2 -13v-28l16 28zM-2 -13v-22l-13 22z', cream[0], MEDIUM),
  float(apricot),
  path('M0 -42v10') + form('M-12 0l5-32h14l5 32z', cherry, 3) + path('M-10 -12l1.5-10h17l1.5 10z', cream[0], MEDIUM),
  oval(0, -8, 16, 8, dough[0]) + oval(0, -14, 14, 7, dough[0]) + oval(0, -20, 12, 6, dough[0]) + oval(0, -21, 5, 2, dough[2], FINE),
  form('M-15 -4q6-6 6-18c0-13 18-13 18 0q0 12 6 18z', butter, 3) + disc(0, -2, 3, butter[2], MEDIUM) + disc(0, -35, 3.5, 'none'),
];

/** A ship's wheel. */
export function clock(): string {
  const spoke = (index: number) => shrunk(tube('M0 -20v-11', wood[0], 3.5), 0, 0, 1, index * 45);
  return repeat(8, spoke) + ball(0, 0, 24, wood) + CLOCK_FACE;
}

export function table(): string {
  return [
    groundShadow(0, -2, 92),
    mirrored(shrunk(barrel(), 62, 0)),
    path('M-82 -52l9-20h146l9 20z', '#ecd9b8'),
    slab(-86, -54, 172, 11, 3, NAVY),
    rope('M-40 -43q20 16 40 0q20 16 40 0', 3),
    oval(0, -62, 40, 6, '#fff', FLAT),
    shrunk(
      path('M-12 -18c0-16 24-16 24 0') +
        form('M-14 -19h28l-4 19h-20z', steel, 3) +
        oval(0, -19, 14, 4, dough[0], MEDIUM),
      -58,
      -58,
    ),
    shrunk(lyingDonut({ icing: sky }), 60, -64, 0.62) + shrunk(lyingDonut({ icing: cream }), 60, -73, 0.62),
  ].join('');
}

export function lobsterPots(): string {
  const outline = 'M-30 -5v-14c0-30 60-30 60 0v14z';
  const pot = (inside: string) =>
    path(outline, chocolate[0]) +
    inside +
    streak('M-20 -6v-26M-7 -6v-33M7 -6v-33M20 -6v-26M-28 -17h56M-24 -29h48', dough[0], 1.6) +
    path(outline) +
    slab(-33, -7, 66, 7, 2, wood);
  const crab = [
    mirrored(
      path('M8 -4l9 4M9 -7l10 0M8 -11l7-6', 'none', MEDIUM) +
        path('M15 -15q-7-5-1-12l2 6 5-4q3 9-6 10z', cherry[1], FINE),
    ),
    oval(0, -8, 12, 8, cherry[1], MEDIUM),
    mirrored(disc(4, -17, 3.2, '#fff', FINE) + disc(4, -17, 1.2, INK, FLAT)),
    path('M-3 -8q3 3 6 0', 'none', FINE),
  ].join('');
  return (
    groundShadow(0, 0, 68) +
    shrunk(pot(''), 28, -4) +
    shrunk(pot(shrunk(lyingDonut(), 0, -17, 0.8)), -26, 2) +
    shrunk(crab, 28, -44)
  );
}

export function anchor(): string {
  const iron = [
    tube('M0 -62v54M-14 -52h28M-27 -26q6 20 27 20t27-20M-6 -69a6 6 0 1 0 12 0a6 6 0 1 0-12 0', slate[0], 5),
    mirrored(path('M29 -37l6 17-16-4z', slate[0], MEDIUM)),
  ].join('');
  const coil = repeat(3, (turn) => rope(`M-22 ${-6 - turn * 7}c0 11 44 11 44 0c0-11-44-11-44 0`));
  return groundShadow(0, 0, 62) + shrunk(iron, 26, 2, 1, 8) + shrunk(coil, -30, 0);
}

export function awning(): string {
  const stripe = (index: number) =>
    path(`M${index * 21 - 63} -138h21v18q-10.5 12-21 0z`, index % 2 ? cream[0] : cherry[1], MEDIUM);
  return mirrored(slab(52, -130, 7, 130, 2, wood)) + repeat(6, stripe);
}

/** A fishmonger's stall, with the catch of the day on ice. */
export function stall(): string {
  return [
    repeat(
      3,
      (index) =>
        path(`M${index * 28 - 28} -115v6`, 'none', FINE) +
        shrunk(fish(index % 2 ? apricot : steel), index * 28 - 28, -96, 0.7, -90),
    ),
    path('M-56 -62q8-14 24-10q16-8 32-2q18-6 32 2q18-2 24 10z', sky[0], MEDIUM),
    [strawberry, chocolate, mint, butter]
      .map((icing, index) => shrunk(lyingDonut({ icing }), index * 26 - 39, -70, 0.62, -12))
      .join(''),
    slab(-58, -58, 116, 58, 3, cream),
    streak('M-54 -39h108M-54 -20h108', cream[2], 2),
    shrunk(fish(NAVY), 0, -28, 1.4),
    slab(-63, -64, 126, 9, 3, wood),
  ].join('');
}
