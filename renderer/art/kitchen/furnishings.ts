import { lyingDonut } from '../donut';
import { PAINT, type Paint } from '../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../shapes';
import { ball, FINE, form, mirrored, shrunk, slab, tube } from '../forms';
import type { Pose } from './machines';

/** What the bakery has before the player buys anything. Each stands on the origin. */

const { apricot, blueberry, butter, cherry, chocolate, cream, dough } = PAINT;
const { leaf, mint, plum, sky, steel, strawberry, wood } = PAINT;

function sack(paint: Paint = cream): string {
  return [
    path('M-9 -44l-6-11q8-2 14 1q8-4 16-1l-6 11z', paint[1]),
    form('M-9 -45q-20 14-18 36q-3 6-1 9h56q2-3-1-9q2-22-18-36z', paint, 6),
    box(-11, -48, 22, 5, 2.5, wood[1], 'stroke-width="2"'),
    streak('M0 -9v-22M0 -14l-6-6M0 -14l6-6M0 -22l-5-6M0 -22l5-6', dough[2], 2.6),
  ].join('');
}

function jar(paint: Paint): string {
  return (
    slab(-14, -32, 28, 32, 8, paint) +
    box(-12, -39, 24, 8, 3, cream[0]) +
    oval(0, -15, 8, 6.5, cream[0], FINE)
  );
}

function plant(): string {
  const frond = (turn: number) =>
    shrunk(
      path('M0 0q-12-16 0-30q12 14 0 30z', leaf[turn % 20 ? 1 : 2], 'stroke-width="2"'),
      0,
      -16,
      1,
      turn,
    );
  return (
    [-60, 60, -25, 25, 0].map(frond).join('') +
    form('M-12 -16h24l-3 16h-18z', apricot, 3) +
    box(-14, -20, 28, 6, 3, apricot[1])
  );
}

function bowl(paint: Paint): string {
  return (
    path('M-16 -18q4-14 16-12q13-2 16 12z', dough[0]) +
    form('M-21 -19h42q-1 15-12 19h-18q-11-4-12-19z', paint, 3)
  );
}

function bottle(paint: Paint): string {
  return (
    form('M-5 -40h10v8q7 5 7 12v20h-24v-20q0-7 7-12z', paint, 3) +
    box(-6, -45, 12, 6, 2, cherry[1], 'stroke-width="2"')
  );
}

function books(): string {
  return (
    slab(-17, -36, 11, 36, 2, blueberry) +
    slab(-6, -31, 10, 31, 2, cherry) +
    shrunk(slab(0, -33, 10, 33, 2, mint), 10, 0, 1, -11)
  );
}

export const PANTRY = [
  jar(cherry),
  plant(),
  bottle(cream),
  bowl(sky),
  jar(plum),
  books(),
  shrunk(sack(), 0, 0, 0.75),
  jar(butter),
  bowl(strawberry),
  bottle(chocolate),
  jar(mint),
];

export function sacks(): string {
  return groundShadow(0, 0, 62) + shrunk(sack(dough), 24, -4, 1.05, 4) + shrunk(sack(), -20, 2, 1.2);
}

export function churns(): string {
  const churn = [
    mirrored(path('M14 -48q12 0 8 12')),
    form('M-11 -56h22v8l10 12v36h-42v-36l10-12z', steel, 6),
    box(-21, -26, 42, 10, 0, sky[2], 'stroke-width="2"'),
    slab(-15, -63, 30, 8, 4, steel),
  ].join('');
  const eggs = repeat(3, (index) =>
    oval(index * 12 - 12, -24 - (index % 2) * 3, 7, 9, cream[0], 'stroke-width="2"'),
  );
  const basket =
    path('M-20 -20c0-36 40-36 40 0') +
    eggs +
    form('M-24 -21h48l-5 21h-38z', wood) +
    streak('M-17 -13h33M-15 -6h29', wood[2], 1.5);
  return groundShadow(0, 0, 60) + shrunk(churn, 22, -2, 1.1) + shrunk(basket, -26, 3);
}

export function dresser(): string {
  const stand = [
    path('M-10 0l7-10h6l7 10z', steel[0], 'stroke-width="2"'),
    box(-28, -14, 56, 5, 2.5, steel[0], 'stroke-width="2"'),
    shrunk(lyingDonut({ icing: chocolate }), -12, -21, 0.62),
    shrunk(lyingDonut({ icing: mint }), 12, -21, 0.62),
    shrunk(lyingDonut(), 0, -31, 0.62),
  ].join('');
  return [
    slab(-58, -68, 116, 68, 3, sky),
    mirrored(box(5, -55, 44, 45, 4, sky[0], 'stroke-width="2"') + disc(12, -33, 2.6, butter[1], FINE)),
    slab(-64, -75, 128, 10, 4, wood),
    shrunk(stand, -22, -75),
    shrunk(plant(), 34, -75),
  ].join('');
}

export const CLOCK_FACE = [
  disc(0, 0, 17.5, cream[0], 'stroke-width="2"'),
  streak('M0 -14v2M0 14v-2M-14 0h2M14 0h-2', wood[2], 2),
  path('M0 -10v10l4 7'),
].join('');

export function clock(): string {
  return ball(0, 0, 24, wood) + CLOCK_FACE;
}

export function pans(): string {
  const pan = (x: number, radius: number, paint: Paint) =>
    tube(`M${x} 2v16`, chocolate[0], 3) +
    ball(x, 16 + radius, radius, paint) +
    disc(x, 16 + radius, radius - 5, 'none', `stroke="${paint[2]}" stroke-width="2"`);
  return pan(-36, 17, apricot) + pan(2, 13, steel) + pan(36, 15, apricot) + slab(-56, -4, 112, 7, 3.5, wood);
}

export function worktable(): string {
  return [
    groundShadow(0, -2, 92),
    mirrored(slab(58, -44, 13, 44, 3, wood)),
    slab(-76, -54, 152, 22, 3, wood),
    path('M-80 -52l9-20h142l9 20z', dough[0]),
    slab(-82, -54, 164, 10, 4, wood),
    path('M-34 -54h68v28q-8.5 8-17 0q-8.5 8-17 0q-8.5 8-17 0q-8.5 8-17 0z', cream[0], 'stroke-width="2"'),
    streak('M-25 -51v23M-8 -51v23M8 -51v23M25 -51v23', strawberry[1], 6),
    oval(0, -62, 40, 6, '#fff', FLAT),
    shrunk(bowl(blueberry), -56, -59, 0.85),
    shrunk(lyingDonut(), 58, -64, 0.62),
    shrunk(lyingDonut({ icing: chocolate }), 58, -73, 0.62),
  ].join('');
}

export function rollingPin(): string {
  return box(-42, -3, 84, 6, 3, wood[2], 'stroke-width="2"') + slab(-27, -6.5, 54, 13, 5, wood);
}

/** The bakery's cat, asleep. Only the tail works here. */
export function cat(pose: Pose): string {
  return [
    groundShadow(0, 0, 34),
    form(`M-18 0c-8-${34 + pose * 2} 52-${38 + pose * 2} 48-6q-1 6-8 6z`, apricot),
    streak('M6 -24l-1 7M15 -23l-2 7M23 -18l-3 5', apricot[2], 2.6),
    tube(pose ? 'M27 -4q12 0 11-14' : 'M27 -4q14 3 16-7', apricot[1], 4.5),
    path('M-32 -14l-1-17 11 6h7l10-6v17q2 14-13 14t-14-14z', apricot[1]),
    oval(-18.5, -6.5, 7, 4.5, cream[0], FLAT),
    path('M-28 -14q2.5 3 5 0M-14 -14q2.5 3 5 0', 'none', FINE),
    disc(-18.5, -9, 1.8, strawberry[2], FLAT),
  ].join('');
}
