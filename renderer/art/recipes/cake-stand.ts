import type { Donut } from '../../../shared/recipes/content/ingredients';
import { drawing } from '../drawing';
import { ball, form, shrunk, twinkle } from '../forms';
import { PAINT } from '../palette';
import { disc, FLAT, groundShadow, oval, path, repeat, streak } from '../shapes';
import { donutShapes } from './donuts';

const { blueberry, butter, cream, wood } = PAINT;

const lace = (index: number) => {
  const x = (index - 5) * 17.5;
  return oval(x, 3 + 17 * Math.sqrt(1 - (x / 96) ** 2), 10, 8, blueberry[1], 'stroke-width="2"');
};

const stand = [
  groundShadow(6, 62, 66),
  form('M-14 10q4 32-34 44q-4 12 48 12t48-12q-38-12-34-44z', cream),
  repeat(11, lace),
  oval(0, 0, 100, 19, cream[0]),
  oval(0, 0, 80, 12, blueberry[0], FLAT),
].join('');

const dome = [
  ball(0, -164, 9, butter),
  path('M-88 0v-70c0-114 176-114 176 0v70q-88 24-176 0z', '#ffffff2b'),
  streak('M-74 -78q2-40 34-56M-74 -62v10', '#ffffffcc', 5),
].join('');

/** The special under its glass, 220 by 250. */
export function drawCakeStand(donut: Donut | null): string {
  const glints = twinkle(92, -140, 12, butter[1]) + twinkle(-96, -128, 8, butter[1]) + twinkle(70, -164, 6);
  const shown = donut ? shrunk(donutShapes(donut, 132), 0, -62) + glints : '';
  return drawing(220, 250, shrunk(stand + shown + dome, 110, 178));
}

/** In chalk, 88 px. */
export function drawEmptyPlate(): string {
  const chalk = `stroke="${cream[1]}" stroke-width="3"`;
  return drawing(
    88,
    88,
    disc(44, 44, 36, 'none', chalk),
    disc(44, 44, 23, 'none', `${chalk} stroke-dasharray="2 8"`),
  );
}

/** A taste that is still to be learnt, 40 px. */
export function drawUnknownTaste(): string {
  const query = streak('M14.5 15.5c0-7 11-7 11 0c0 4-5.5 4-5.5 8M20 29v.2', wood[2], 3.5);
  return drawing(
    40,
    40,
    disc(20, 20, 17, cream[2], `stroke="${wood[1]}" stroke-width="2" stroke-dasharray="3 5"`),
    query,
  );
}
