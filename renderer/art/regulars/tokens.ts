import { drawing } from '../drawing';
import { FINE, form, shrunk, twinkle } from '../forms';
import { PAINT } from '../palette';
import { box, disc, FLAT, oval, path, streak } from '../shapes';

const { butter, cream, mint, strawberry, blueberry } = PAINT;

const HEART = 'M0 15C-9 8-17 2-17-6c0-11 13-13 17-4c4-9 17-7 17 4C17 2 9 8 0 15z';
const BUBBLE = 'M-10-19h20q11 0 11 11v8q0 11-11 11h-8l-11 10 1-10q-13 0-13-11v-8q0-11 11-11z';
const heart = (x: number, y: number, scale: number) => shrunk(path(HEART, strawberry[2], FLAT), x, y, scale);
const token = (...shapes: string[]) => shapes.join('');

/** Each is centred on the origin, within a 48 square. */
export const TOKEN_ART = {
  story: token(
    form(BUBBLE, butter, 2),
    path('M0 -10q-6-4-13-2v14q7-2 13 2q6-4 13-2v-14q-7-2-13 2zv14', cream[0], 'stroke-width="2"'),
  ),
  request: token(form(BUBBLE, cream, 2), ...[-9, 0, 9].map((x) => disc(x, -4, 2.6, strawberry[2], FLAT))),
  met: token(disc(0, 0, 19, mint[1]), path('M-9 1l6 6 12-13', 'none', 'stroke-width="4.5"')),
  favour: token(
    path('M0 -11c-4-13-17-9-11-2q3 3 11 2c4-13 17-9 11-2q-3 3-11 2', butter[1]),
    form('M-15 -3h30v19q0 3-3 3h-24q-3 0-3-3z', blueberry, 3),
    box(-18, -11, 36, 9, 3, blueberry[0]),
    box(-3.5, -11, 7, 30, 0, butter[1], FINE),
  ),
  home: token(
    box(7, -19, 6, 12, 1, PAINT.wood[1]),
    form('M-15 -3h30v22h-30z', butter, 3),
    form('M-21 0l21-19 21 19z', PAINT.cherry, 3),
    path('M-5 19v-9a5 5 0 0 1 10 0v9z', blueberry[1]),
  ),
  tastes: token(
    disc(0, 0, 20, cream[0]),
    disc(0, 0, 14, 'none', `stroke="${PAINT.sky[2]}" stroke-width="2"`),
    heart(0, 1, 0.52),
  ),
  settled: token(
    form(HEART, strawberry, 3),
    twinkle(15, -15, 7, butter[1], FINE),
    twinkle(-16, 12, 5, butter[1], FINE),
  ),
};

export function drawToken(name: keyof typeof TOKEN_ART): string {
  return drawing(48, 48, shrunk(TOKEN_ART[name], 24, 24));
}

export const TENTHS = 10;

/** A heart that fills from its point, like a jam jar. */
export function drawHeart(tenths: number): string {
  const level = 15 - (30 * tenths) / TENTHS;
  const jam = `<clipPath id="heart">${path(HEART)}</clipPath><g clip-path="url(#heart)">${box(-18, level, 36, 32, 0, strawberry[2], FLAT)}</g>`;
  const shine =
    tenths === TENTHS ? streak('M-12 -6q0-4 4-5', '#fff', 2.5) + oval(-11, -1, 1.2, 1.2, '#fff', FLAT) : '';
  const shapes = path(HEART, cream[0], FLAT) + jam + shine + path(HEART, 'none', 'stroke-width="3"');
  return drawing(40, 36, shrunk(shapes, 20, 18));
}
