import { lyingDonut } from '../../donut';
import { ball, FINE, form, mirrored, shrunk, slab, tube } from '../../forms';
import type { Pose } from '../../kitchen/machines';
import { mug } from '../../kitchen/trinkets';
import { INK, PAINT, type Paint } from '../../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../../shapes';
import { CLOCK_FACE } from '../../kitchen/furnishings';
import { MEDIUM } from '../kit';
import { FIR, logEnd } from './room';

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, sky, slate, steel, wood } = PAINT;

function boot(paint: Paint): string {
  return (
    form('M-12 -28h16v14q14 1 14 14h-30z', paint, 3) +
    box(-15, -34, 22, 9, 4, cream[0], MEDIUM) +
    path('M0 -20h4M0 -15h5', 'none', FINE)
  );
}

function fir(): string {
  return (
    box(-3, -7, 6, 7, 0, wood[2], MEDIUM) +
    form('M0 -42l10 15h-5l10 11h-5l8 10h-36l8-10h-5l10-11h-5z', FIR, 3)
  );
}

// prettier-ignore
export const KEEPSAKES = [
  shrunk(mug(cherry), 2, -19, 0.9),
  fir(),
  path('M-20 0v-15l34-13q6 5 6 13v15z', butter[1]) + path('M-20 -15h40', 'none', MEDIUM) + disc(-8, -7, 3, butter[2], FLAT) + disc(9, -8, 4, butter[2], FLAT),
  disc(0, -22, 15, sky[0]) + shrunk(fir(), 0, -11, 0.5) + slab(-13, -10, 26, 10, 3, cherry),
  form('M-14 -7c-2-32 30-32 28 0z', blueberry, 3) + streak('M-10 -16l5-4 5 4 5-4 5 4', cream[0], 2) + box(-16, -9, 32, 9, 4, cream[0]) + disc(0, -34, 5.5, cream[0]),
  tube('M-6 -26c0-14 12-14 12 0', cherry[1], 2.5) + form('M-9 -27h18l5 25h-28z', butter, 3) + disc(0, -2, 3, butter[2], MEDIUM),
  box(-6, -26, 12, 22, 2, cream[0]) + path('M0 -41q8 10 0 13q-8-3 0-13z', apricot[1], FINE) + slab(-14, -6, 28, 6, 3, wood),
  boot(chocolate),
  form('M-12 0q-6-22-1-36l7 5h12l7-5q5 14-1 36z', wood, 3) + mirrored(disc(5.5, -22, 5, cream[0], FINE) + disc(5, -22, 1.8, INK, FLAT)) + path('M-2 -17h4l-2 4z', butter[1], FINE),
  shrunk(mug(FIR), 2, -19, 0.9),
  slab(-9, -32, 18, 32, 5, cherry) + streak('M-7 -20h14M-7 -10h14M0 -30v28', FIR[2], 2) + box(-7, -40, 14, 9, 3, steel[1]),
];

/** A cuckoo clock. */
export function clock(pose: Pose): string {
  return [
    shrunk(path('M0 0v24', 'none', MEDIUM) + disc(0, 26, 5, butter[1], MEDIUM), 0, 18, 1, pose ? 14 : -14),
    path('M-15 22v12M15 22v22', 'none', FINE) +
      oval(-15, 39, 3.5, 7, chocolate[0], MEDIUM) +
      oval(15, 49, 3.5, 7, chocolate[0], MEDIUM),
    form('M-23 23v-42l23-17 23 17v42z', FIR),
    tube('M-29 -15l29-22 29 22', cherry[1], 4),
    disc(0, -24, 4, chocolate[2], FINE),
    CLOCK_FACE,
  ].join('');
}

/** A split trunk on two stumps, with the cocoa on. */
export function table(): string {
  const stump =
    form('M46 -44h30v32q1 8 7 12h-44q6-4 7-12z', chocolate) + streak('M55 -34v18M66 -28v20', chocolate[2], 2);
  return [
    groundShadow(0, -2, 92),
    mirrored(stump),
    path('M-82 -52l9-20h146l9 20z', dough[0]),
    form('M-84 -54h168q0 22-16 22h-136q-16 0-16-22z', wood),
    path('M-32 -54h64v20l-32 10-32-10z', cherry[1], MEDIUM),
    streak('M-26 -41l6.5-6 6.5 6 6.5-6 6.5 6 6.5-6 6.5 6 6.5-6 6.5 6', cream[0], 2.4),
    oval(0, -62, 40, 6, '#fff', FLAT),
    shrunk(mug(blueberry), -57, -73, 0.72),
    shrunk(lyingDonut({ icing: chocolate }), 59, -64, 0.62) +
      shrunk(lyingDonut({ icing: cream }), 59, -73, 0.62),
  ].join('');
}

export function woodpile(): string {
  const rows = repeat(3, (row) =>
    repeat(4 - row, (index) => {
      const [x, y] = [index * 25 + row * 12.5 - 44, -13 - row * 21];
      return disc(x, y, 13, chocolate[0], MEDIUM) + logEnd(x, y, 9.5);
    }),
  );
  const axe = tube('M0 0v-58', wood[0], 4) + form('M-4 -60h10l12-6q5 11 0 22l-12-6h-10z', steel, 2);
  return groundShadow(0, 0, 66) + rows + shrunk(axe, 60, 0, 1, -14);
}

export function sledge(): string {
  return [
    groundShadow(0, 0, 62),
    tube('M-24 -4v-16M30 -4v-16', wood[2], 4),
    tube('M54 -3h-92c-24 0-24-30-6-28q8 2 4 9', cherry[1], 4),
    slab(-38, -26, 88, 9, 4, wood),
    slab(-26, -52, 36, 26, 3, sky) + streak('M-8 -50v22', cherry[1], 4),
    form('M14 -26q-6-24 10-30l-3-8h16l-3 8q16 6 10 30z', cream),
    shrunk(lyingDonut(), -8, -59, 0.7),
  ].join('');
}

/** He came in to get warm. */
export function snowman(): string {
  return [
    oval(4, -2, 40, 8, sky[1], `stroke="${sky[0]}" ${MEDIUM}`),
    mirrored(tube('M16 -40l16-10M27 -47l1-8', wood[2], 1.5)),
    ball(0, -24, 23, ['#fff', '#fff', sky[1]]) + ball(0, -56, 16, ['#fff', '#fff', sky[1]]),
    tube('M-12 -44q12 6 24 0M8 -41l3 13', FIR[1], 4),
    mirrored(disc(5, -60, 1.8, INK, FLAT)) + path('M0 -57l-14 4 14 2z', apricot[1], FINE),
    disc(-2, -27, 2.2, slate[2], FLAT) + disc(-2, -17, 2.2, slate[2], FLAT),
    shrunk(lyingDonut({ icing: chocolate }), 2, -73, 0.66, 10),
  ].join('');
}

export function boots(): string {
  return shrunk(boot(blueberry), -6, 0, 0.75) + shrunk(boot(blueberry), 6, 0, 0.75);
}
