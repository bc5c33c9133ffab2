import type { Family } from '../../../shared/town/content/building';
import type { Lot } from '../../../shared/town/lots';
import { drawing } from '../drawing';
import { around, scallopOutline, shrunk, starOutline } from '../forms';
import { PAINT } from '../palette';
import { FLAT, box, disc, path, repeat, streak } from '../shapes';
import { LOT, onFloor } from '../town/projection';

/** Each family paves in a pattern of its own, so that none is told by colour alone. */

export interface Paved {
  family: Family;
  lots: readonly Lot[];
}

const { blueberry, butter, cherry, cream, dough, leaf, plum, sky, slate, steel, strawberry, wood } = PAINT;
/** A third of a lot. */
const TILE = 30;
/** Between the paving and the middle of the lane round it. */
const VERGE = 9;

interface Paving {
  kerb: string;
  /** Behind its name, and dark enough for cream lettering. */
  sign: string;
  /** Repeats every `TILE`. */
  tile: string;
  /** Set into the crossroads of each square, about 36 across. */
  mosaic: string;
}

const ground = (colour: string) => box(0, 0, TILE, TILE, 0, colour, FLAT);
const hexagon = (radius: number) => `M${repeat(6, (side) => `${around(side / 6, radius).join(' ')} `)}Z`;

export const PAVINGS: Record<Family, Paving> = {
  basic: {
    kerb: wood[2],
    sign: '#8a4a1c',
    tile:
      ground(dough[2]) +
      repeat(2, (column) => box(column * 15 + 1, 1, 13, 13, 6, dough[column] ?? 'none', FLAT)) +
      repeat(3, (column) => box(column * 15 - 6.5, 16, 13, 13, 6, column === 1 ? butter[0] : dough[1], FLAT)),
    mosaic:
      disc(0, 0, 16, dough[0]) + path(scallopOutline(8, 11), strawberry[1], FLAT) + disc(0, 0, 4.5, dough[2]),
  },
  'union-friendly': {
    kerb: cherry[2],
    sign: '#b02a37',
    tile:
      ground(strawberry[0]) +
      repeat(
        2,
        (half) =>
          box(1, half * 7.5 + 0.8, 13.4, 6, 1, cherry[0], FLAT) +
          box(16, half * 7.5 + 15.8, 13.4, 6, 1, cherry[0], FLAT),
      ) +
      repeat(
        2,
        (half) =>
          box(half * 7.5 + 15.8, 1, 6, 13.4, 1, cherry[1], FLAT) +
          box(half * 7.5 + 0.8, 16, 6, 13.4, 1, cherry[1], FLAT),
      ),
    mosaic:
      disc(0, 0, 16, leaf[1]) +
      repeat(6, (petal) => disc(...around(petal / 6, 9), 3.2, cream[0], FLAT)) +
      disc(0, 0, 3.5, butter[1], FLAT),
  },
  corporate: {
    kerb: slate[2],
    sign: '#414a68',
    tile: ground(steel[0]) + box(0, 0, 15, 15, 0, steel[2], FLAT) + box(15, 15, 15, 15, 0, steel[2], FLAT),
    mosaic: disc(0, 0, 16, slate[1]) + path(starOutline(4, 14, 5), butter[1], FLAT),
  },
  service: {
    kerb: blueberry[2],
    sign: '#235ea8',
    tile: ground(sky[2]) + streak('M0 7.5H30M0 22.5H30', sky[1], 12) + streak('M8 0v15M23 15v15', sky[2], 2),
    mosaic:
      disc(0, 0, 16, cream[0]) + disc(0, 0, 11, blueberry[1], FLAT) + streak('M-6 0H6M0 -6V6', cream[0], 3.5),
  },
  'start-up': {
    kerb: plum[2],
    sign: '#7340a3',
    tile:
      ground(plum[1]) +
      [
        [0, 0],
        [30, 0],
        [0, 30],
        [30, 30],
      ]
        .map(([x = 0, y = 0]) => shrunk(path(hexagon(10), plum[0], FLAT), x, y))
        .join('') +
      shrunk(path(hexagon(10), strawberry[0], FLAT), 15, 15),
    mosaic: path(hexagon(17), plum[2]) + path('M3 -11L-6 2H0L-3 11L6 -2H0Z', butter[1], FLAT),
  },
};

/** Lies on the ground of a town whose far corner is at the origin. */
export function paving(districts: readonly Paved[]): string {
  const families = [...new Set(districts.map(({ family }) => family))];
  return `<defs>${families.map(pattern).join('')}</defs>${onFloor([0, 0, 0], ...districts.map(pave))}`;
}

/** A round sample of a family's paving, with its mosaic in the middle. */
export function drawSwatch(family: Family): string {
  const { kerb, mosaic } = PAVINGS[family];
  return drawing(
    72,
    72,
    `<defs>${pattern(family)}</defs>`,
    disc(36, 36, 34, kerb),
    disc(36, 36, 30, `url(#${family})`, FLAT),
    shrunk(mosaic, 36, 36),
  );
}

function pattern(family: Family): string {
  return `<pattern id="${family}" width="${TILE}" height="${TILE}" patternUnits="userSpaceOnUse">${PAVINGS[family].tile}</pattern>`;
}

function pave({ family, lots }: Paved): string {
  const taken = new Set(lots.map(({ x, y }) => `${x} ${y}`));
  const has = (x: number, y: number) => taken.has(`${x} ${y}`);
  const slab = ({ x, y }: Lot, across: number, down: number) => {
    const [width, height] = [across * LOT - 2 * VERGE, down * LOT - 2 * VERGE];
    return `M${x * LOT + VERGE} ${y * LOT + VERGE}h${width}v${height}h${-width}Z`;
  };
  const squares = lots.filter(({ x, y }) => has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1));
  // The lanes between its own buildings are paved over.
  const outline = [
    ...lots.map(
      (lot) => slab(lot, has(lot.x + 1, lot.y) ? 2 : 1, 1) + slab(lot, 1, has(lot.x, lot.y + 1) ? 2 : 1),
    ),
    ...squares.map((lot) => slab(lot, 2, 2)),
  ].join('');
  const { kerb, mosaic } = PAVINGS[family];
  return (
    streak(outline, kerb, 9) +
    path(outline, `url(#${family})`, FLAT) +
    squares.map(({ x, y }) => shrunk(mosaic, (x + 1) * LOT, (y + 1) * LOT, 1.15)).join('')
  );
}
