import { drawing } from '../drawing';
import { ball, FINE, form, shrunk, slab, tube } from '../forms';
import { cat } from '../kitchen/furnishings';
import { INK, PAINT, SHADOW } from '../palette';
import { box, disc, FLAT, groundShadow, path, repeat, streak } from '../shapes';
import { awning, cakeStand } from './shop-front';

/** The pieces of the shop's front, as it is seen from the street. */

const { apricot, butter, cherry, cream, leaf, slate, strawberry, wood } = PAINT;

export function drawAwning(): string {
  const shadow = repeat(19, (index) => disc(28 + index * 47.2, 55, 23, SHADOW, FLAT));
  return drawing(904, 80, shadow, shrunk(awning(900, 66, 19), 2, 2));
}

export function drawCakeStand(index: number): string {
  return drawing(124, 44, `<g stroke-width="2">${shrunk(cakeStand(index), 62, 40)}</g>`);
}

/** A tile. */
export function drawBricks(): string {
  const shades = ['#efb08c', '#e9a47f', '#f3bb98', '#efb08c', '#e59c78'];
  const course = (row: number) =>
    repeat(4, (brick) =>
      box(
        brick * 48 - (row % 2) * 24 + 1.5,
        row * 22 + 1.5,
        45,
        19,
        4,
        shades[((brick % 3) * 2 + row * 3) % 5] ?? '',
        FLAT,
      ),
    );
  return drawing(144, 88, box(0, 0, 144, 88, 0, '#f9dcc0', FLAT), repeat(4, course));
}

export function drawLantern(): string {
  return drawing(
    64,
    110,
    disc(32, 66, 32, `${butter[0]}60`, FLAT),
    slab(25, 4, 14, 22, 6, slate),
    tube('M32 16v18', slate[1], 2.5),
    path('M15 50h34l-6 36h-22z', butter[0]),
    disc(32, 68, 7, '#fff', FLAT),
    streak('M25 50l3 36M39 50l-3 36', INK, 1.5),
    form('M10 51q14-6 18-19h8q4 13 18 19z', slate, 3),
    slab(18, 85, 28, 7, 3, slate),
    disc(32, 96, 3.5, slate[1], 'stroke-width="2"'),
  );
}

export function drawRoseTree(): string {
  const roses = [
    [20, 28],
    [40, 20],
    [46, 42],
    [28, 47],
    [13, 44],
    [25, 86],
    [40, 92],
  ] as const;
  return drawing(
    64,
    170,
    groundShadow(32, 163, 28),
    tube('M32 60v76', wood[2], 4),
    ball(32, 36, 29, leaf),
    ball(32, 90, 19, leaf),
    ...roses.map(([x, y], index) => disc(x, y, 4.5, index % 2 ? strawberry[1] : cherry[0], FINE)),
    form('M13 134h38l-5 31h-28z', apricot),
    slab(9, 126, 46, 10, 4, apricot),
  );
}

/** The bakery's cat, on a crate in the sun. */
export function drawStreetCat(): string {
  return drawing(
    84,
    84,
    groundShadow(42, 76, 40),
    slab(8, 42, 68, 36, 3, wood),
    streak('M9 54h66M9 66h66', wood[2], 2),
    disc(42, 60, 9, cream[0], FINE) + disc(42, 60, 3, wood[1], FINE),
    shrunk(cat(1), 38, 42, 0.92),
  );
}
