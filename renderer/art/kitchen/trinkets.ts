import { PAINT, type Paint } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { around, ball, FINE, form, shrunk, slab, starOutline, tube } from '../forms';

/** Small things that several upgrades and perks are made from. Each is centred on the origin and fits 48 px. */

const { apricot, butter, cherry, chocolate, cream, slate, steel } = PAINT;

export const STAR = path(starOutline(5, 8, 4), butter[1], FINE);
export const HEART = path('M0 8c-14-8-7-20 0-12c7-8 14 4 0 12z', cherry[1], FINE);

export const SNORE = tube('M-4 -4h8l-8 8h8', cream[0], 2);

/** An oven glove, fingers up. */
export function mitt(paint: Paint): string {
  return [
    form('M-9 13q-2-5-8-10q-5-7 1-9q4 0 7 5v-9c0-16 24-16 24 0q1 14-3 23z', paint, 3),
    streak('M-2 -10l10 10M-2 -2l8 8M8 -10l-10 10M9 -3l-9 9', paint[0], 1.5),
    box(-11, 12, 25, 9, 3, cream[0]),
  ].join('');
}

export function hand(paint: Paint): string {
  const fingers = 'M-7 4l-3-17M0 2v-19M6 3l3-17M10 7l7-11M-7 13l-10-8';
  return (
    tube(fingers, paint[1], 5) +
    path('M-11 3q-1 18 12 18t13-16', paint[1]) +
    oval(1, 7, 10, 8, paint[1], FLAT)
  );
}

export function mug(paint: Paint, drink: string = chocolate[0]): string {
  return [
    tube('M9 -1c14-2 13 15 0 14', paint[1], 3),
    form('M-17 -6h28v17q0 10-10 10h-8q-10 0-10-10z', paint, 3),
    oval(-3, -6, 14, 4, drink),
    streak('M-8 -14q-3-3 0-7M2 -14q-3-3 0-7', steel[2], 2),
  ].join('');
}

export function clockFace(rim: Paint, hands = 'M0 -8v8l6 3'): string {
  const marks = repeat(4, (index) => disc(...around(index / 4, 9.5), 1, slate[1], FLAT));
  return (
    ball(0, 0, 17, rim) + disc(0, 0, 12.5, cream[0], FINE) + marks + path(hands, 'none', 'stroke-width="2"')
  );
}

export function flame(paint: Paint = apricot): string {
  const outline = 'M0 -21q3 9 10 15q7 6 5 15q-3 12-15 12t-15-12q-1-9 6-16q1 4 3 5q-1-11 6-19z';
  return form(outline, paint, 3) + shrunk(path(outline, butter[0], FLAT), 0, 9, 0.48);
}

export function sun(paint: Paint = butter): string {
  return path(starOutline(10, 22, 15), apricot[1]) + ball(0, 0, 13, paint);
}

export function cloud(paint: Paint): string {
  return form('M-14 6a8 8 0 0 1-1-16a11 11 0 0 1 20-5a8 8 0 0 1 11 7a7 7 0 0 1-2 14z', paint, 3);
}

export function pot(contents: Paint): string {
  return slab(-15, -11, 30, 32, 9, contents) + oval(0, 7, 8, 6.5, cream[0], FINE);
}

export function rainbow(outline: (radius: number) => string): string {
  const bands = [cherry, butter, PAINT.mint, PAINT.blueberry];
  return (
    tube(outline(14), cream[0], 13) +
    bands.map((band, index) => streak(outline(19 - index * 3.3), band[1], 3.5)).join('')
  );
}
