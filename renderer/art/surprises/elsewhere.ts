import { donut } from '../donut';
import { drawing } from '../drawing';
import { ball, FINE, form, mirrored, shrunk, slab, tube, twinkle } from '../forms';
import { INK, PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { eyes, quaver, THIN } from './bits';
import { vignette, type Vignette } from './vignette';

/** What turns up in the Café, in the Town and on the awning. */

const { butter, cherry, cream, dough, mint, plum, slate, steel, strawberry } = PAINT;

export function ringing(): Vignette {
  return vignette(
    [192, 94],
    [90, 60],
    mirrored(streak('M20 -10q6 10 0 20M30 -16q10 16 0 32', butter[0], 3.5)),
  );
}

export function snail(): Vignette {
  return vignette(
    [158, 280],
    [110, 80],
    path('M26 -6l-4-14M33 -6l4-14', 'none', THIN),
    form('M-42 22q30-8 56-12q0-20 15-20t13 16q-2 18-20 18z', [cream[0], dough[0], dough[1]], 3),
    shrunk(donut({ icing: plum }), -8, -2, 1.05),
    disc(22, -22, 4, '#fff', FINE) + disc(37, -22, 4, '#fff', FINE),
    shrunk(eyes(7.5, 1.5), 30, -22),
    path('M27 3q4 4 8 0', 'none', FINE),
    path('M28 14l-7-4v8zl7-4v8z', cherry[1], FINE),
  );
}

export function raccoon(): Vignette {
  return vignette(
    [1150, 180],
    [100, 100],
    mirrored(disc(19, -14, 8, slate[1])),
    form('M-29 8c0-32 58-32 58 0q-8 18-29 18t-29-18z', steel, 3),
    path('M-26 4q10-14 26-5q16-9 26 5q-12 12-26 2q-14 10-26-2z', slate[2], FLAT),
    mirrored(disc(12, 2, 4.5, '#fff', FLAT) + disc(11, 2, 2.3, INK, FLAT)),
    oval(0, 13, 4, 3, INK, FLAT),
    path('M-14 24h28l-14 18z', cream[0], THIN),
    mirrored(oval(23, 26, 7, 5, slate[1], THIN)),
    shrunk(form('M-29 0q29-20 58 0z', steel, 2) + path('M-6 -10q6-9 12 0'), 3, -19, 1, 10),
  );
}

export function jarNote(turn: number): Vignette {
  const paint = [cherry, butter, plum][turn % 3] ?? cherry;
  return vignette(
    [884 + (turn % 3) * 28, 48],
    [50, 56],
    shrunk(quaver(paint), -4, 2, 1.6, (turn % 3) * 12 - 12),
  );
}

export function moth(): Vignette {
  const wings = mirrored(
    form('M2 -2q20-22 22-2q0 7-9 8q6 14-5 13q-7-2-8-13z', [cream[0], dough[0], dough[1]], 2) +
      disc(15, -5, 3, strawberry[1], FLAT),
  );
  const figure =
    wings +
    oval(0, 3, 4, 11, cream[0], THIN) +
    mirrored(path('M1 -8q1-8 7-9', 'none', FINE)) +
    shrunk(eyes(1.8, 1), 0, -3);
  return vignette(
    [596, 104],
    [110, 80],
    path(
      'M-46 -14c-8 30 22 34 20 16s-18 16 12 14',
      'none',
      `stroke="${butter[2]}" stroke-width="2" stroke-dasharray="2 6"`,
    ),
    shrunk(figure, 12, 4, 1, -24),
  );
}

/** These two are placed by the balloon's and the boat's own pictures, which are 80 by 84. */

export function airmail(): Vignette {
  return vignette(
    [34, 112],
    [60, 70],
    path('M-20 -10L0 12L20 -10M0 -10v22', 'none', 'stroke-width="1"'),
    form('M-21 -9c0-28 42-28 42 0q-7-6-14 0q-7-6-14 0q-7-6-14 0z', mint, 2),
    shrunk(donut(), 0, 18, 0.5),
  );
}

export function lakeMonster(): Vignette {
  const hump = tube('M-9 0a9 12 0 0 1 18 0', dough[1], 6) + streak('M-7 -7q7-8 14 0', strawberry[1], 4.5);
  return vignette(
    [62, 18],
    [130, 80],
    shrunk(hump, 14, 26) + shrunk(hump, 44, 26, 0.75),
    tube('M-16 26q6-20-4-36', mint[2], 9),
    oval(-27, -14, 15, 10, mint[2], THIN),
    disc(-26, -17, 2, INK, FLAT),
    path('M-39 -11q5 4 10 1', 'none', FINE),
    streak(
      repeat(3, (index) => `M${index * 30 - 29} 30q7 4 14 0t14 0`),
      '#fff',
      2.5,
    ),
  );
}

export function drawCoinOnEdge(): string {
  return drawing(
    48,
    48,
    oval(24, 43, 14, 3, '#4a2c202e', FLAT),
    slab(19, 5, 10, 38, 4, butter),
    streak(
      repeat(6, (index) => `M22 ${11 + index * 5}h4`),
      butter[2],
      1.5,
    ),
    twinkle(38, 12, 7, '#fff', FINE),
  );
}

export function drawByLaw(): string {
  return drawing(
    48,
    48,
    box(9, 7, 30, 33, 2, cream[0]),
    box(6, 3, 36, 7, 3.5, dough[0]),
    streak('M15 17h18M15 23h18M15 29h8', dough[2], 2),
    ball(32, 37, 7.5, cherry),
  );
}
