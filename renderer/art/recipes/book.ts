import { donut } from '../donut';
import { drawing } from '../drawing';
import { FINE, form, shrunk } from '../forms';
import { PAINT } from '../palette';
import { box, FLAT, oval, path, streak } from '../shapes';

const { butter, cherry, cream, mint, sky } = PAINT;

/** Fred's recipe book, centred on the origin: floury, patched and stuffed with loose notes. */
export function bookShapes(): string {
  return [
    shrunk(box(0, 0, 12, 10, 1, butter[0], FINE), 10, -12, 1, -12),
    shrunk(box(0, 0, 9, 10, 1, sky[1], FINE), -2, -23, 1, 8),
    path('M-17 12h32q-2 4 0 8h-28q-4 0-4-4z', cream[0]),
    path('M3 14v10l3-2.5 3 2.5v-10z', mint[1], FINE),
    form('M-13 -19h24l5 5v27h-29q-4 0-4 4v-32q0-4 4-4z', cherry, 3),
    path('M-11 -19v32', 'none', FINE),
    streak('M-15 -12h2M-15 7h2', butter[1], 2),
    path('M11 -19v5h5z', cream[2], FINE),
    oval(11, 9, 3, 1.8, '#ffffff90', FLAT),
    shrunk(donut({ icing: cream, topping: 'none' }), 2, -3, 0.48),
  ].join('');
}

/** The book on its own, 48 px. */
export function drawBookIcon(): string {
  return drawing(48, 48, shrunk(bookShapes(), 24, 24, 0.96, -6));
}
