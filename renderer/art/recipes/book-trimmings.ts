import { drawing } from '../drawing';
import { around, ball, FINE, form, scallopOutline, shrunk, slab, tube, twinkle } from '../forms';
import { PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';

/** The wear and tear on Fred's open book, and the things that lie about it. */

const { butter, cherry, cream, leaf, sky, steel, strawberry, wood } = PAINT;
const COFFEE = '#a9713f';
const PENCIL = '#a98463';

export function drawCoffeeRing(): string {
  const ring = [
    disc(70, 70, 52, `${COFFEE}0c`, `stroke="${COFFEE}22" stroke-width="5"`),
    streak('M22 58A50 50 0 0 1 96 26', `${COFFEE}1e`, 9),
    streak('M126 92A52 52 0 0 1 52 128', `${COFFEE}1a`, 3),
    disc(134, 40, 5, `${COFFEE}20`, FLAT) + disc(143, 27, 2.5, `${COFFEE}20`, FLAT),
  ];
  return drawing(150, 140, ...ring);
}

export function drawJamSpot(): string {
  const jam = `${strawberry[2]}26`;
  return drawing(
    80,
    70,
    path('M22 20q8-14 19-4q16-5 15 10q12 10-2 18q-2 14-16 8q-14 8-18-6q-14-8-2-16z', jam, FLAT),
    disc(68, 54, 5, jam, FLAT) + disc(10, 58, 3, jam, FLAT) + disc(66, 10, 2.5, jam, FLAT),
  );
}

/** The four brass corners, as a border image: each corner is a quarter of the picture. */
export function drawCoverCorners(): string {
  const corner =
    form('M-58 -12v-32q0-14 14-14h32q-4 10-14 11q-20 1-21 21q-1 10-11 14z', butter, 2) +
    disc(-49, -49, 1.6, butter[2], FINE);
  return drawing(
    120,
    120,
    repeat(4, (turn) => shrunk(corner, 60, 60, 1, turn * 90)),
  );
}

export function drawRibbon(): string {
  return drawing(26, 70, form('M3 -4h20v70l-10-10l-10 10z', PAINT.mint, 3));
}

/** Fred's pencil sketch of the method, for the part of a page that no riddle fills. */
export function drawDoodle(): string {
  const bowl =
    'M14 52h76q-2 38-38 38t-38-38zM38 92h28M58 50l24-38M82 12q10-12 14-4t-14 4M24 52q10-12 22-4q8-6 16 4';
  const oven = 'M150 24h70v68h-70zM159 48h52v34h-52zM162 35h.1M174 35h.1M192 35h18M172 72q13-20 26 0z';
  const steam = 'M172 16q-5-5 0-10M186 16q-5-5 0-10M200 16q-5-5 0-10';
  const arrow = (x: number) => `M${x} 62q14-10 28 0m-4-9l4 9l-10 1`;
  const ring =
    disc(0, 0, 34, 'none') + disc(0, 0, 9, 'none') + path(scallopOutline(9, 24), `${strawberry[1]}50`);
  return drawing(
    360,
    100,
    `<g stroke="${PENCIL}" stroke-width="2">`,
    path(bowl + oven + steam + arrow(106) + arrow(234)),
    shrunk(ring, 312, 58) + twinkle(348, 20, 9, 'none', '') + twinkle(278, 18, 6, 'none', ''),
    '</g>',
  );
}

/** A plate with a rolling pin and a cherry beside it, 260 px square, for a donut 170 px across. */
export function drawPlate(): string {
  const pin = tube('M-62 0h124', wood[2], 5) + slab(-44, -10, 88, 20, 7, wood);
  const plate = [
    disc(4, 7, 110, '#4a2c2030', FLAT),
    path(scallopOutline(20, 106), cream[0]),
    disc(0, 0, 100, 'none', `stroke="${sky[2]}" stroke-width="2"`),
    repeat(20, (index) => disc(...around((index + 0.5) / 20, 94), 2.4, sky[2], FLAT)),
    disc(0, 0, 87, cream[1], `stroke="${cream[2]}"`),
  ];
  return drawing(
    260,
    260,
    shrunk(pin, 50, 50, 0.95, -45),
    shrunk(plate.join(''), 130, 130),
    ball(232, 228, 11, cherry) + path('M233 218q0-10 8-14') + oval(245, 207, 6, 3, leaf[1], FINE),
  );
}

/** A baking tray from above, 60 px square, with a paper on it for one donut. */
export function drawTray(): string {
  return drawing(
    60,
    60,
    slab(2, 2, 56, 56, 9, steel),
    shrunk(box(-21, -21, 42, 42, 2, cream[1], FLAT), 29, 29, 1, -4),
  );
}

/** Fred's pen: a green tick, or a red cross. 24 px. */
export function drawMark(isRight: boolean): string {
  return drawing(
    24,
    24,
    isRight
      ? streak('M4 13l6 6q4-9 11-15', '#1c7a4c', 3.6)
      : streak('M6 5q7 6 12 14M19 5q-8 6-14 14', cherry[2], 2.4),
  );
}

/** The rays behind a recipe that has just been found. */
export function drawGlory(): string {
  const ray = (index: number) =>
    path(
      `M0 0L${around(index / 14, 200).join(' ')}L${around((index + 0.5) / 14, 200).join(' ')}z`,
      'url(#glow)',
      FLAT,
    );
  const glint = (index: number) =>
    twinkle(
      ...around(index / 7 + 0.05, index % 2 ? 150 : 178),
      index % 3 ? 11 : 16,
      butter[index % 2 ? 1 : 0],
      FINE,
    );
  return drawing(
    400,
    400,
    `<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="200"><stop offset=".55" stop-color="${butter[1]}"/><stop offset="1" stop-color="${butter[1]}" stop-opacity="0"/></radialGradient>`,
    shrunk(
      disc(0, 0, 180, 'url(#glow)', `${FLAT} opacity=".55"`) + repeat(14, ray) + repeat(7, glint),
      200,
      200,
    ),
  );
}
