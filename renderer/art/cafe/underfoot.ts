import { mirrored, shrunk } from '../forms';
import { PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';

/** What lies flat on the floor, in the room's own units. It is faint, so as not to be taken for something to use. */

const { blueberry, butter, cherry, chocolate, cream, mint, sky, strawberry } = PAINT;

const faint = (opacity: number, shapes: string) => `<g opacity="${opacity}" ${FLAT}>${shapes}</g>`;

const puddle =
  path('M-34 0q-2-12 18-11q12-7 28-1q24 0 22 12q-4 11-28 10q-36 5-40-10z', sky[1]) +
  streak('M-18 -3q10-4 20-2', '#fff', 2.5);
export const puddles = faint(
  0.8,
  shrunk(puddle, 160, 332) + shrunk(puddle, 236, 352, 0.55) + shrunk(puddle, 140, 378, 0.45),
);

export const redCarpet =
  path('M112 266h80v34q0 8 10 8h210v50h-250q-50 0-50-46z', cherry[2]) +
  streak('M120 270v42q0 38 42 38h244M184 270v30q0 16 18 16h204', butter[1], 2.5);

const CONFETTI = [cherry, butter, mint, blueberry, strawberry].map(([, base]) => base);
export const confetti = faint(
  0.85,
  repeat(110, (bit) =>
    shrunk(
      box(-4, -2, 8, 4, 1, CONFETTI[bit % CONFETTI.length] ?? cream[0]),
      120 + ((bit * bit * 37) % 1040),
      290 + ((bit * 149) % 380),
      1,
      bit * 47,
    ),
  ),
);

const paw =
  oval(0, 0, 4, 5, chocolate[1]) +
  repeat(3, (toe) => disc(7 - Math.abs(toe - 1), toe * 5 - 5, 2, chocolate[1]));
export const pawPrints = faint(
  0.35,
  repeat(13, (step) =>
    shrunk(paw, 1160 - step * 12 + (step % 2) * 12 - Math.sin(step / 4) * 26, 640 - step * 28, 1, -110),
  ),
);

const sole = oval(0, -6, 6, 10, cream[0]) + oval(0, 10, 4.5, 4.5, cream[0]);
const waltzSteps =
  oval(0, 0, 62, 26, 'none', `stroke="${cream[0]}" stroke-width="2.5" stroke-dasharray="6 8"`) +
  shrunk(mirrored(shrunk(sole, 9, 0, 0.9, 10)), -28, 0, 1, -30) +
  shrunk(mirrored(shrunk(sole, 9, 0, 0.9, 10)), 28, 0, 1, 140);
export const danceSteps = faint(
  0.7,
  shrunk(waltzSteps, 270, 365) + shrunk(waltzSteps, 670, 400) + shrunk(waltzSteps, 1090, 350),
);

export const skidMarks = faint(
  0.16,
  repeat(4, (skid) =>
    shrunk(
      streak('M-50 0q50 16 100-6M-46 9q50 16 100-6', chocolate[2], 3),
      330 + skid * 230,
      330 + (skid % 2) * 18,
      1,
      skid * 9 - 12,
    ),
  ),
);

const chalked = (x: number, y: number) =>
  box(x, y, 44, 26, 2, 'none', `stroke="${cream[0]}" stroke-width="3"`);
export const hopscotch = faint(
  0.8,
  repeat(6, (square) =>
    shrunk(square % 2 ? chalked(0, -13) + chalked(0, 13) : chalked(0, 0), 130 + square * 44, 344),
  ),
);
