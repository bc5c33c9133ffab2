import { donut } from './donut';
import { drawing } from './drawing';
import { ball, FINE, form, mirrored, scallopOutline, shrunk, starOutline, twinkle } from './forms';
import { PAINT, type Paint } from './palette';
import { box, disc, oval, path, streak } from './shapes';

const BRONZE: Paint = ['#f0bd90', '#d4905c', '#ab6a3e'];

// Each rank has its own shape as well as its own metal.
const RANKS = {
  1: ball(0, 0, 18, BRONZE),
  2: form(starOutline(4, 20.5, 20.5), PAINT.steel, 2),
  3: form(scallopOutline(12, 18.5), PAINT.butter, 2),
  4:
    form(starOutline(8, 23, 17), PAINT.plum, 2) +
    twinkle(-19, -16, 6, '#fff', FINE) +
    twinkle(21, 12, 5, '#fff', FINE),
};

const PLACES = {
  kitchen: { ribbon: PAINT.strawberry, emblem: shrunk(donut(), 0, 0, 0.54) },
  cafe: {
    ribbon: PAINT.mint,
    emblem: [
      path('M5 -1c7-1 6 7-1 6'),
      path('M-8 -3h14v4q0 8-7 8t-7-8z', PAINT.mint[1]),
      oval(-1, -3, 7, 2, PAINT.chocolate[0]),
      streak('M-3 -7q-1-2 1-3M2 -7q-1-2 1-3', PAINT.wood[1], 1.4),
    ].join(''),
  },
  town: {
    ribbon: PAINT.blueberry,
    emblem: [
      box(-7, -2, 14, 11, 1, PAINT.butter[0]),
      path('M-10 -1l10-9 10 9z', PAINT.cherry[1]),
      box(-2, 3, 4, 6, 1, PAINT.blueberry[1]),
    ].join(''),
  },
};

/** An achievement's medal, 56 px. */
export function drawMedal(
  place: keyof typeof PLACES,
  rank: keyof typeof RANKS,
  emblem = PLACES[place].emblem,
): string {
  const { ribbon } = PLACES[place];
  const tails = mirrored(path('M1 12l7 17 4-5 7 1-6-16z', ribbon[1], 'stroke-width="2"'));
  const face = `<g ${FINE}>${disc(0, 0, 13.5, PAINT.cream[0])}${emblem}</g>`;
  return drawing(56, 56, shrunk(tails + RANKS[rank] + face, 28, 25));
}
