import { donut } from '../donut';
import { around, ball, FINE, form, mirrored, scallopOutline, shrunk, starOutline } from '../forms';
import { icon } from '../kitchen/icon';
import { PAINT, type Paint } from '../palette';
import { disc, FLAT, path, repeat, streak } from '../shapes';

/** Each is centred on the origin, and fits 48 px. */

const { blueberry, butter, cherry, cream, leaf, mint, sky, strawberry } = PAINT;

/** A blue bow with long tails: a shop's goal. */
export const RIBBON = [
  mirrored(form('M-1 -8l6-2 13 27-8-1-4 7z', blueberry, 2) + streak('M5 -1l5 13', butter[1], 1.8)),
  mirrored(form('M2 -10q10-14 18-10q4 10-1 19q-8 2-17-7z', blueberry, 2) + path('M6 -9l7-1', 'none', FINE)),
  ball(0, -9, 6, butter),
].join('');

/** A ring of pleats, 36 across. */
function pleats(paint: Paint = butter): string {
  const folds = repeat(14, (fold) => `M0 0L${around(fold / 14, 16.5).join(' ')}`);
  return path(scallopOutline(14, 17), paint[1]) + streak(folds, paint[2], 1.2);
}

/** What privileges are bought with. */
export const ROSETTE = [
  mirrored(path('M1 4l5 19 4-5 7 1-7-18z', mint[1], 'stroke-width="2"')),
  shrunk(pleats() + `<g stroke-width="3">${shrunk(donut({ topping: 'none' }), 0, 0, 0.55)}</g>`, 0, -4),
].join('');

export const FOLDED_MAP = [
  path('M-22 -14l14-5 15 5 15-5v33l-15 5-15-5-14 5z', leaf[0], FLAT),
  path('M-22 3q10-4 14 3t6 10l-6-2-14 5z', sky[2], FLAT),
  path('M-8 -19l15 5v33l-15-5z', '#4a2c2020', FLAT),
  path('M-19 -4l5-8 5 8z', cream[0], FINE),
  path('M-13 5q8-10 13-2t13-5', 'none', `stroke="${cherry[1]}" stroke-width="2" stroke-dasharray="1 4"`),
  path('M-22 -14l14-5 15 5 15-5v33l-15 5-15-5-14 5z'),
  path('M14 -2c-13-14-5-20 0-20s13 6 0 20z', strawberry[1], 'stroke-width="2"') +
    disc(14, -15, 2.4, cream[0], FINE),
].join('');

/** A parcel. */
const FREIGHT = [
  form('M-20 -11l20-9 20 9v22l-20 10-20-10z', PAINT.dough, 3),
  path('M-20 -11l20 9 20-9M0 -2v23', 'none', 'stroke-width="2"'),
  streak('M-10 -15l20 9v21', cherry[1], 3),
  shrunk(path(starOutline(5, 5, 2.5), cream[0], FINE), -10, 5),
].join('');

const TOKENS = { ribbon: RIBBON, rosette: ROSETTE, map: FOLDED_MAP, freight: FREIGHT };

export function drawToken(token: keyof typeof TOKENS): string {
  return icon(TOKENS[token]);
}

/** A rosette to set a privilege in. It has no tails until it is pinned up. */
export function drawPleats(isPinned: boolean): string {
  const tails = mirrored(shrunk(path('M-4 0v27l4-4 4 4V0z', strawberry[1]), 0, 0, 1, 64));
  return icon(`<g stroke-width="1.2">${isPinned ? tails + pleats() : pleats(mint)}</g>`);
}
