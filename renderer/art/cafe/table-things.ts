import { FINE, form, mirrored, slab, tube } from '../forms';
import { PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';

/** Small things for a table top, each standing on the origin. */

const { apricot, butter, cherry, cream, dough, sky, slate, steel, wood } = PAINT;
const THIN = 'stroke-width="2"';

export const candle =
  disc(0, -28, 15, '#fff3b077', FLAT) +
  oval(0, -2, 9, 3.5, butter[2], THIN) +
  box(-3.5, -22, 7, 19, 2, cream[0], THIN) +
  path('M0 -23q-7-4 0-13q7 9 0 13z', apricot[1], FINE);

export const hourglass = [
  path('M-7 -26h14q0 8-5 12q5 4 5 11h-14q0-7 5-11q-5-4-5-12z', sky[0], FINE),
  path('M-4 -20h8l-4 6zM-6 -3l6-6 6 6z', apricot[1], FLAT),
  box(-10, -30, 20, 5, 2, cherry[1], THIN) + box(-10, -4, 20, 5, 2, cherry[1], THIN),
].join('');

export const shortMenu = slab(-11, -17, 22, 17, 2, slate) + streak('M-6 -10h12M-6 -5h7', cream[0], 1.8);

/** It runs off the table and on to the floor. */
export const longMenu = [
  path('M-9 -20h18v30q0 16-8 30h-18q8-14 8-30z', cream[0], THIN),
  repeat(8, (line) =>
    streak(`M${-5 - Math.max(0, line - 4) * 1.8} ${line * 6.5 - 13}h${line % 3 ? 10 : 6}`, wood[2], 1.5),
  ),
  box(-12, -25, 24, 7, 3.5, dough[0], THIN) + box(-20, 37, 24, 7, 3.5, dough[0], THIN),
].join('');

export const cloche =
  oval(0, -1, 14, 4, steel[1], THIN) +
  disc(0, -19, 2.8, steel[0], FINE) +
  form('M-11 -2c0-20 22-20 22 0z', steel, 2);

export const emptyPlates =
  repeat(5, (plate) => oval(plate % 2, -2 - plate * 4, 12, 3.6, plate % 2 ? sky[1] : cream[0], FINE)) +
  tube('M-2 -19l11-10', steel[0], 1.2);

export const paperBag = [
  mirrored(path('M0 -31q6 0 6 9', 'none', FINE)),
  form('M-11 -23h22l2 23h-26z', [dough[0], dough[2], wood[1]], 2),
  disc(0, -11, 4.2, 'none', `stroke="${PAINT.strawberry[0]}" stroke-width="3.5"`),
].join('');
