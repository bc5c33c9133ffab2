import { donut, lyingDonut } from '../donut';
import { INK, PAINT, type Paint } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { around, ball, FINE, form, mirrored, scallopOutline, shrunk, slab, tube, twinkle } from '../forms';
import { BRANCH_MACHINE_ART } from './branch-machines';

/** Idle motion has two poses, shown by turns. */
export type Pose = 0 | 1;

/** Each machine stands on the origin and fits a 96 px square. `paint` tells one copy from the next. */
type MachineArt = (pose: Pose, paint?: Paint) => string;

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, leaf } = PAINT;
const { mint, plum, sky, slate, steel, strawberry, wood } = PAINT;

export function steam(x: number, y: number, pose: Pose): string {
  const sway = pose ? 5 : -5;
  return streak(`M${x} ${y}q${sway} -4 0 -8t0 -8`, '#fffd', 3.5);
}

const fryer: MachineArt = (pose, paint = cherry) =>
  [
    mirrored(box(18, -8, 9, 8, 2, slate[1])),
    slab(-33, -48, 66, 42, 7, paint),
    slab(-21, -26, 42, 14, 4, slate),
    repeat(4, (index) =>
      path(
        `M${index * 9 - 17} -14q-1-4 3.5-${(index + pose) % 2 ? 10 : 7}q4.5 4 3.5 ${(index + pose) % 2 ? 10 : 7}z`,
        apricot[1],
        FLAT,
      ),
    ),
    repeat(3, (index) => disc(index * 14 - 14, -34, 3.4, cream[0], FINE)),
    path('M-37 -47l7-14h60l7 14z', steel[1]),
    path('M-30 -49l4-9h52l4 9z', butter[2], FINE),
    shrunk(lyingDonut({ icing: dough, topping: 'none' }), -14, -55 - pose * 2, 0.62),
    slab(-38, -50, 76, 8, 4, steel),
    tube('M22 -58l18-14', chocolate[1], 4),
    shrunk(donut(), 6, pose ? -76 : -70, 0.8, pose * 25),
    disc(-20, -70 + pose * 3, 3, butter[0], FINE),
    disc(-27, -78 - pose * 2, 2, butter[0], FINE),
  ].join('');

const glazer: MachineArt = (pose, paint = strawberry) =>
  [
    mirrored(box(20, -8, 9, 8, 2, steel[2]) + tube('M33 -24v-44q0-10-10-10', steel[1], 5)),
    oval(0, -26, 42, 8, paint[2]),
    path('M-22 -72q-3 20-4 48h52q-1-28-4-48z', paint[1], 'stroke-width="2"'),
    repeat(5, (index) =>
      streak(
        `M${index * 9 - 18} ${(index + pose) % 2 ? -66 : -56}v${14 + (index % 3) * 5}`,
        index % 2 ? paint[2] : paint[0],
        3,
      ),
    ),
    slab(-28, -92, 56, 21, 8, steel),
    box(-19, -86, 38, 8, 4, paint[1], FINE),
    shrunk(donut({ icing: paint }), 0, -38 - pose * 3, 0.68),
    path('M-33 -22q-4-11 7-10q5-8 11-1q6 1 7 6h16q1-6 8-6q6-7 11 1q10-1 6 10z', paint[0], 'stroke-width="2"'),
    form('M-43 -25q43 9 86 0q-2 20-20 20h-46q-18 0-20-20z', steel),
    path('M-30 -22q30 3 56 0q0 9-5 4q-5-3-7 1q-3 10-7 0q-8-3-15-1q-4 7-7-1q-10 2-15-3z', paint[1], FINE),
    disc(pose ? -38 : 39, -40, 3, paint[0], FINE),
  ].join('');

/** A stretch of belt, `length` long, with its rollers. */
export function belt(length: number, pose: Pose): string {
  const rollers = Math.round(length / 20);
  const roller = disc(0, 0, 5, steel[0], FINE) + path('M-3 0h6', 'none', FINE);
  return [
    mirrored(box(length / 2 - 22, -14, 9, 14, 2, steel[2])),
    box(-length / 2, -29, length, 18, 9, slate[1]),
    repeat(rollers, (index) =>
      shrunk(roller, -length / 2 + 9.5 + (index * (length - 19)) / (rollers - 1), -20, 1, pose * 90 + 45),
    ),
  ].join('');
}

/** Where the dough goes in, at the belt's left end. */
export const hopper: MachineArt = (pose, paint = blueberry) =>
  [
    form('M-42 -82h34l-9 20h-16z', steel),
    path('M-39 -82q4-10 11-6q9-7 17 6z', dough[0], 'stroke-width="2"'),
    slab(-44, -64, 36, 35, 7, paint),
    disc(-27, -48, 8, cream[0], 'stroke-width="2"'),
    streak(`M-27 -48l${pose ? 4 : -3}-4`, cherry[1], 2),
  ].join('');

const conveyor: MachineArt = (pose, paint) =>
  [
    belt(94, pose),
    shrunk(lyingDonut({ icing: mint }), -2 + pose * 4, -38, 0.72),
    shrunk(lyingDonut(), 29 + pose * 4, -38, 0.72),
    hopper(pose, paint),
  ].join('');

const robot: MachineArt = (pose, paint = sky) =>
  [
    tube(`M-18 -38q-16 2-17 ${pose ? -10 : -4}`, steel[2], 4),
    tube('M18 -38q16 2 16-12', steel[2], 4),
    shrunk(
      path('M0 0v-9M0 -9c-11-18 11-18 0 0M0 -9v-13', 'none', 'stroke-width="2"') + disc(0, 0, 4.5, cherry[1]),
      -35,
      pose ? -48 : -42,
      1,
      pose ? -18 : 5,
    ),
    shrunk(donut({ icing: strawberry }), 35, -65 - pose * 3, 0.55),
    box(23, -54, 24, 4.5, 2, steel[0], 'stroke-width="2"'),
    box(-21, -14, 42, 14, 7, slate[1]),
    repeat(3, (index) => disc(index * 13 - 13, -7, 3, steel[0], FLAT)),
    slab(-20, -46, 40, 33, 9, paint),
    path('M-11 -40h22v14q0 8-11 8t-11-8z', cream[0], 'stroke-width="2"'),
    disc(0, -30, 3.5, 'none', `stroke="${strawberry[2]}" stroke-width="3"`),
    mirrored(box(19, -65, 7, 11, 3, cherry[1])),
    slab(-22, -74, 44, 29, 10, paint),
    box(-16, -68, 32, 17, 7, slate[2], FINE),
    mirrored(pose ? streak('M4 -60q3-5 7 0', mint[0], 2.5) : oval(7.5, -61, 2.8, 3.6, mint[0], FLAT)),
    streak('M-3 -55.5q3 2 6 0', mint[0], 1.6),
    path('M-11 -74v-6c-10-4-4-15 3-11c3-6 13-6 16 0c7-4 13 7 3 11v6z', cream[0]),
  ].join('');

const orchard: MachineArt = (pose, paint = strawberry) => {
  const fruit = (x: number, y: number) =>
    shrunk(
      path('M0 0v8', 'none', 'stroke-width="3"') + shrunk(donut({ icing: paint, topping: 'none' }), 0, 26),
      x,
      y,
      0.5,
      pose ? 9 : -9,
    );
  return [
    form('M-15 0q9-6 8-22l-1-22h16l-1 22q-1 16 8 22z', wood),
    form(
      'M-30 -32c-20-2-20-28-5-32c-3-17 12-27 23-22c8-11 27-8 30 3c16-2 24 13 18 22c14 8 8 29-7 29c-8 9-22 7-28 2c-9 8-25 6-31-2z',
      leaf,
      6,
    ),
    streak('M-6 -80q4-4 9-2M26 -56q4 2 3 6M-8 -44q4 3 8 1', leaf[2], 2),
    fruit(-20, -80),
    fruit(14, -80),
    fruit(-2, -66),
    fruit(-26, -52),
    fruit(22, -52),
  ].join('');
};

const volcano: MachineArt = (pose, paint = cherry) =>
  [
    path(
      pose
        ? 'M-8 -60q-2-14-14-18q10-6 17 4q0-14 6-16q6 4 4 16q8-9 16-3q-11 4-13 17z'
        : 'M-8 -60q-1-9-9-13q8-4 12 2q0-10 5-12q6 3 5 12q5-6 12-2q-8 4-9 13z',
      paint[1],
      'stroke-width="2"',
    ),
    form('M-47 0q22-22 31-60h32q9 38 31 60q-47 5-94 0z', chocolate, 8),
    streak('M-24 -14l-4 6M18 -18l5 9M-2 -14v7', chocolate[2], 2.5),
    form(
      'M-17 -61q17-6 34 0q3 14 10 27q0 9-8 3q-4-10-8-7q1 18-6 17q-6-1-5-14q-3-7-7 0q-3 9-7 3q-2-6-5 1q-6 8-9 1q8-14 11-31z',
      paint,
      3,
    ),
    oval(0, -59, 11, 2.6, paint[2], FLAT),
    shrunk(donut({ icing: cream, topping: 'none' }), pose ? -33 : -28, pose ? -66 : -79, 0.42),
    shrunk(donut({ icing: butter, topping: 'none' }), pose ? 30 : 34, pose ? -82 : -66, 0.46),
  ].join('');

const portal: MachineArt = (pose, paint = plum) => {
  const swirl = streak('M0 0c6-4 2-14-7-12s-14 10-11 20', paint[0], 3);
  return shrunk(
    [
      ball(0, 0, 43, dough),
      form(scallopOutline(11, 35), paint, 3),
      repeat(11, (index) =>
        shrunk(
          streak('M-1.5 0h3', index % 2 ? butter[0] : mint[0], 2.6),
          ...around((index + 0.5) / 11, 33),
          1,
          index * 80,
        ),
      ),
      disc(0, 0, 26, '#35285e'),
      disc(0, 0, 18, blueberry[2], FLAT),
      repeat(3, (index) => shrunk(swirl, 0, 0, 1, index * 120 + pose * 60)),
      twinkle(0, 0, 8),
      ball(pose ? 18 : 12, pose ? 19 : 12, 6.5, dough),
      ball(pose ? 38 : 33, pose ? 36 : 31, 8, dough),
    ].join(''),
    0,
    -47,
  );
};

const planet: MachineArt = (pose, paint = blueberry) => {
  const nearRing = 'M-47 0a47 18 0 0 0 94 0h-15a32 8 0 0 1-64 0z';
  const rings = [
    oval(0, 0, 47, 17, strawberry[2]),
    ball(0, -2, 29, paint),
    streak('M-20 -14q14 4 30-2M-6 -4q16 2 28-4', paint[0], 3),
    path(nearRing, dough[1], 'transform="translate(0 4)"'),
    path(nearRing, strawberry[1], FLAT),
    path('M-47 0a47 18 0 0 0 94 0M-30 3a32 8 0 0 0 60 0', 'none', `stroke="${INK}" stroke-width="2"`),
    streak('M-38 5l4 2M-10 13h4M20 12l4-2', cream[0], 2.4),
    streak('M-25 11l4-1M5 12l4 2M35 7l3-3', butter[1], 2.4),
  ].join('');
  return [
    shrunk(rings, 0, -46, 1, -18),
    twinkle(-34, -78, pose ? 9 : 6, butter[1], FINE),
    twinkle(34, -16, pose ? 5 : 8, butter[1], FINE),
  ].join('');
};

export const MACHINE_ART = {
  fryer,
  glazer,
  conveyor,
  robot,
  orchard,
  volcano,
  portal,
  planet,
  ...BRANCH_MACHINE_ART,
};
