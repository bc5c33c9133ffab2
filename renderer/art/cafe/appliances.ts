import type { PreparedDishId } from '../../../shared/cafe/content/preparations';
import { donut } from '../donut';
import { around, ball, FINE, form, mirrored, shrunk, slab, tube } from '../forms';
import { INK, PAINT } from '../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../shapes';
import { jar } from './clutter';
import { DISH_ART } from './dishes';

const { apricot, butter, cherry, chocolate, cream, dough, leaf, plum, sky, slate, steel, strawberry, wood } =
  PAINT;

const hob = slab(-31, -8, 62, 12, 4, slate) + mirrored(disc(22, -2, 2.2, cherry[0], FLAT));

/** What stands at the station of a dish that must be prepared: what cooks it, or the dish as yet unglazed. */
export const UNPREPARED: Record<PreparedDishId, string> = {
  coffee:
    slab(-28, -58, 56, 56, 6, cherry) +
    box(-22, -44, 44, 38, 4, chocolate[2], FINE) +
    disc(-16, -51, 3.5, cream[0], FINE) +
    box(-7, -47, 14, 7, 2, steel[1], FINE) +
    hob,
  tea:
    shrunk(
      tube('M-15 -38q15-28 30 0', slate[2], 2.5) +
        path('M16 -14q12-4 15-22l-6-1q-2 9-11 11z', apricot[2]) +
        form('M-22 -6c-4-46 48-46 44 0z', apricot) +
        ball(0, -43, 3.5, slate),
      0,
      -1,
    ) + hob,
  pancakes:
    tube('M16 -46l12-11', wood[1], 4) + disc(0, -31, 26, slate[2]) + disc(0, -31, 20, slate[1], FLAT) + hob,
  croissant:
    slab(-31, -56, 62, 54, 8, sky) +
    box(-26, -44, 52, 36, 5, chocolate[2], FINE) +
    repeat(3, (knob) => disc(knob * 12 - 12, -50, 2.4, cream[0], FINE)) +
    hob,
  donut: shrunk(
    form('M-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0zM-7 0a7 7 0 1 1 14 0a7 7 0 1 1-14 0z', dough),
    0,
    -24,
  ),
  cupcake:
    form('M-19 -21c-2-22 40-22 38 0z', dough, 3) +
    form('M-17 -22h34l-5 21h-24z', butter) +
    streak('M-8 -18l1 14M0 -18v14M8 -18l-1 14', dough[2], 1.8),
};

export const glazingBar = [
  groundShadow(3, 0, 56),
  slab(-48, -30, 96, 32, 4, cream),
  path(`M-48 -30h96v10${'q-6 14-12 2q-6-4-12-2'.repeat(4)}z`, strawberry[1], FINE),
  slab(-54, -37, 108, 10, 4, wood),
  shrunk(jar(plum, 24), -37, -36) + shrunk(DISH_ART.cupcake, 38, -35, 0.5),
  shrunk(donut(), 0, -62, 0.66),
  form('M-23 -54h46q-2 18-23 18t-23-18z', steel, 3) + oval(0, -54, 23, 5, strawberry[1]),
].join('');

/** Marks on an order, or on a station, each centred on the origin. */
export const needsCooking =
  box(-3, -14, 6, 5, 1, cherry[1], FINE) +
  disc(0, 0, 10, cherry[1], 'stroke-width="2"') +
  disc(0, 0, 6.8, cream[0], FLAT) +
  streak('M0 -4v4l3 2', INK, 1.8);

export const needsGlazing =
  disc(0, 0, 11, cream[0], 'stroke-width="2"') + path('M0 -8q11 13 0 15q-11-2 0-15z', strawberry[2], FINE);

export const startButton = ball(0, 0, 13, cherry) + path('M-4 -6l11 6-11 6z', cream[0], FINE);
export const portionsBadge = ball(0, 0, 13, leaf);

/** A dial that fills as the dish cooks. `share` is above 0 and below 1. */
export function timer(share: number): string {
  const sweep = `M0 0V-13A13 13 0 ${Number(share > 0.5)} 1 ${around(share, 13).join(' ')}z`;
  return disc(0, 0, 13, cream[0], FLAT) + path(sweep, leaf[1], FINE) + disc(0, 0, 13, 'none');
}

export const steam =
  streak('M-6 8q-5-5 0-9t0-9M6 8q-5-5 0-9t0-9', INK, 5.5) +
  streak('M-6 8q-5-5 0-9t0-9M6 8q-5-5 0-9t0-9', '#fff', 3);
