import { lyingDonut } from '../donut';
import { ball, FINE, form, mirrored, shrunk, slab, tube } from '../forms';
import { PAINT, type Paint } from '../palette';
import { box, FLAT, groundShadow, oval, path, repeat, streak } from '../shapes';

/** The shop's odds and ends, each standing on the origin. */

const { butter, cherry, cream, dough, leaf, mint, sky, steel, strawberry, wood, apricot } = PAINT;

export const flourSack = [
  groundShadow(3, 0, 34),
  form('M-13 -56l-7-12q20-5 40 0l-7 12q22 20 16 50q-2 7-29 7t-29-7q-6-30 16-50z', cream, 6),
  tube('M-13 -56h26', wood[1], 2),
  streak('M0 -12v-28', dough[2], 2),
  mirrored(repeat(3, (index) => shrunk(oval(0, 0, 2.6, 5, dough[2], FLAT), 4.5, -36 + index * 8, 1, 40))),
].join('');

export function crate(fruit: Paint): string {
  return [
    groundShadow(3, 0, 40),
    repeat(3, (index) => ball(index * 18 - 18, -50, 10, fruit)),
    repeat(4, (index) => ball(index * 16 - 24, -41, 10, fruit)),
    slab(-35, -38, 70, 19, 3, wood) + slab(-35, -19, 70, 19, 3, wood),
    box(-9, -32, 18, 6, 3, wood[2], FINE),
  ].join('');
}

export const churn = [
  groundShadow(3, 0, 28),
  mirrored(path('M18 -48q12 0 6 14')),
  form('M-12 -62h24v8l10 12v40q-22 6-44 0v-40l10-12z', steel, 6),
  streak('M-20 -34q20 5 40 0M-20 -12q20 5 40 0', sky[2], 3),
  slab(-16, -70, 32, 9, 4, steel),
].join('');

export const breadBasket = [
  groundShadow(3, 0, 30),
  repeat(3, (index) =>
    shrunk(
      slab(-7, -62, 14, 62, 7, dough) + streak('M-3 -50l5-3M-3 -40l5-3', wood[1], 2),
      index * 10 - 10,
      -16,
      1,
      index * 14 - 14,
    ),
  ),
  form('M-26 -38h52l-6 38h-40z', wood),
  streak('M-22 -26h44M-20 -13h40M-9 -36l1 34M9 -36l-1 34', wood[2], 2),
].join('');

export const donutBoxes = [
  groundShadow(3, 0, 38),
  [strawberry, mint, strawberry]
    .map((paint, index) =>
      shrunk(
        slab(-31, -18, 62, 18, 3, paint) + box(-5, -17, 10, 16, 0, cream[0], FLAT),
        (index % 2) * 6 - 2,
        -index * 18,
      ),
    )
    .join(''),
  shrunk(lyingDonut(), 0, -64, 0.85),
].join('');

export function jar(filling: Paint, height: number): string {
  return [
    box(-11, -height, 22, height, 5, sky[0], FLAT),
    box(-11, 6 - height, 22, height - 6, 5, filling[1], FLAT),
    streak(`M-6 ${8 - height}v${height - 14}`, '#ffffffaa', 2.5),
    box(-11, -height, 22, height, 5, 'none', 'stroke-width="2"'),
    box(-9, -height - 5, 18, 6, 2, wood[1], 'stroke-width="2"'),
  ].join('');
}

export const herbPot = [
  repeat(5, (index) =>
    shrunk(
      path('M0 0q-9-14 0-26q9 12 0 26z', leaf[1 + (index % 2)] ?? leaf[1], FINE),
      0,
      -13,
      1,
      index * 28 - 56,
    ),
  ),
  form('M-11 -16h22l-3 16h-16z', apricot, 3),
].join('');

export const doorBell =
  path('M-16 -22q16-12 16 4') +
  form('M-10 0q3-4 3-10q7-12 14 0q0 6 3 10z', butter, 2) +
  oval(0, 2, 3, 2.5, butter[2], FINE);

export function dustbin(paint: Paint): string {
  return [
    groundShadow(3, -1, 32),
    form('M-25 -58h50l-4 55q-21 6-42 0z', paint, 6),
    streak('M-11 -48l1 38M0 -48v39M11 -48l-1 38', paint[2], 2.5),
    path('M-7 -68q7-11 14 0'),
    form('M-28 -56q0-13 28-13t28 13q-28 5-56 0z', paint, 3),
    box(-9, -4, 18, 6, 3, cherry[1], 'stroke-width="2"'),
  ].join('');
}

export const bin = dustbin(steel);

/** An obstacle, about the middle of its footprint. */
export const stockPile = shrunk(crate(PAINT.cherry), -30, 12) + shrunk(flourSack, 34, 20);
