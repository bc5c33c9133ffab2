import type { FloorPlanId } from '../../../shared/cafe/content/floor-plans';
import { BACK_WALL, ROOM } from '../../../shared/cafe/content/room';
import { FINE, shrunk, slab, twinkle } from '../forms';
import { PAINT, SHADOW, type Paint } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { breadBasket, donutBoxes, flourSack, jar, stockPile } from './clutter';

/** A wall's paper, `width` across from `left`. */
export type Wallpaper = (left: number, width: number) => string;

/** What gives a floor plan's room a character of its own. */
export interface RoomStyle {
  floor: string;
  /** Where the player's rug lies, and its radii. */
  rug: [x: number, y: number, radiusX: number, radiusY: number];
  papers: [left: Wallpaper, right: Wallpaper];
  tiles: [face: string, grout: string];
  ledges: [brick: string, mortar: string];
  counter: Paint;
  upholstery: Paint;
  /** For its obstacles, in turn, each about the middle of its footprint. */
  obstacles: string[];
}

const { apricot, blueberry, butter, cherry, chocolate, cream, leaf, mint, plum, sky, strawberry, wood } =
  PAINT;
const APRON_DEPTH = 60;
const FLOOR_TOP = BACK_WALL + APRON_DEPTH;
const PARTITION = 665;

const pattern = (id: string, width: number, height: number, shapes: string) =>
  `<pattern id="${id}" y="${FLOOR_TOP}" width="${width}" height="${height}" patternUnits="userSpaceOnUse"><g ${FLAT}>${shapes}</g></pattern>`;

function papered(id: string, width: number, height: number, ground: string, shapes: string): Wallpaper {
  return (left, across) =>
    pattern(id, width, height, box(0, 0, width, height, 0, ground) + shapes) +
    box(left, 0, across, BACK_WALL, 0, `url(#${id})`, FLAT);
}

const stripes: Wallpaper = (left, width) =>
  box(left, 0, width, BACK_WALL, 0, '#ffe3c2', FLAT) +
  repeat(Math.ceil(width / 32), (index) => box(left + index * 32 + 4, 0, 12, BACK_WALL, 0, '#ffd5b0', FLAT));
const trellis = papered(
  'trellis',
  36,
  36,
  '#d5ebc4',
  streak('M0 0l36 36M36 0l-36 36', cream[0], 3) + oval(18, 7, 3, 5, leaf[1]),
);
const spots = papered('spots', 28, 28, '#d8e9f7', disc(7, 7, 3, '#fff') + disc(21, 21, 3, '#fff'));
const damask = papered(
  'damask',
  36,
  44,
  '#b4626a',
  twinkle(9, 11, 9, '#d08d82') + twinkle(27, 33, 9, '#d08d82'),
);

/** The tiles along the foot of the counter. */
function apron(light: string, dark: string): string {
  const tile = (row: number, column: number) =>
    box(column * 37 + 10, BACK_WALL + row * 20, 37, 20, 0, (row + column) % 2 ? light : dark, FLAT);
  return (
    repeat(3, (row) => repeat(34, (column) => tile(row, column))) +
    streak(`M0 ${FLOOR_TOP}H${ROOM.width}`, wood[1], 4)
  );
}

function boards(tones: string[], seam: string, grain: string): string {
  const board = (row: number, column: number) => {
    const [x, y] = [column * 220 - ((row * 83) % 220), FLOOR_TOP + row * 36];
    const tone = tones[(row * 3 + column * 2) % tones.length] ?? seam;
    return (
      box(x, y, 220, 36, 0, tone, `stroke="${seam}" stroke-width="1.5"`) +
      streak(
        `M${x + 30 + ((row * 37 + column * 59) % 110)} ${y + 12 + ((row + column) % 3) * 6}h44`,
        grain,
        1.5,
      )
    );
  };
  return repeat(10, (row) => repeat(7, (column) => board(row, column)));
}

const covering = (id: string, width: number) => box(0, FLOOR_TOP, width, ROOM.height, 0, `url(#${id})`, FLAT);

const SEAM = 'stroke="#d8b583" stroke-width="1.5"';
const parquet =
  pattern(
    'parquet',
    120,
    44,
    box(0, 0, 120, 44, 0, '#f3dcb0') +
      repeat(
        4,
        (row) =>
          path(`M0 ${row * 22 - 22}l60 22v22l-60-22z`, row % 2 ? '#f3dcb0' : '#efd3a2', SEAM) +
          path(`M60 ${row * 22}l60-22v22l-60 22z`, row % 2 ? '#e9c995' : '#edd09e', SEAM),
      ),
  ) + covering('parquet', ROOM.width);

/** A green inlay, with brass nails, that runs under the tables. */
const HORSESHOE = 'M330 372C90 520 330 636 670 636S1250 520 1010 372';
const inlay =
  streak(HORSESHOE, '#c9a15e', 58) +
  streak(HORSESHOE, '#a9cf9a', 50) +
  path(HORSESHOE, 'none', `stroke="${butter[0]}" stroke-width="9" stroke-dasharray="0 52"`);

const parlourTiles =
  pattern(
    'parlour',
    72,
    48,
    box(0, 0, 72, 48, 0, '#f6efdf') +
      path('M36 0l36 24-36 24-36-24z', '#c5dbee') +
      disc(36, 24, 3, '#9dbbdc'),
  ) + covering('parlour', PARTITION);

const dresser = (things: string) =>
  oval(4, 26, 66, 18, SHADOW, FLAT) +
  slab(-56, -22, 112, 62, 4, chocolate) +
  repeat(
    2,
    (door) =>
      box(door * 50 - 47, 4, 44, 28, 3, chocolate[0], FINE) + disc(door * 16 - 8, 18, 2.5, butter[1], FINE),
  ) +
  slab(-60, -52, 120, 50, 5, wood) +
  things;
const jars = [cherry, apricot, plum]
  .map((paint, index) => shrunk(jar(paint, 24 + (index % 2) * 8), index * 22 + 2, -14))
  .join('');

export const ROOM_STYLES: Record<FloorPlanId, RoomStyle> = {
  sixTables: {
    floor:
      boards(['#e9bd85', '#e5b67c', '#edc48f', '#e7ba80', '#e2b176'], '#cf9960', '#d9a468') +
      apron(cream[1], '#f4b9ac'),
    rug: [666, 528, 470, 138],
    papers: [stripes, stripes],
    tiles: ['#bfe6d0', '#e9f8ee'],
    ledges: ['#c96f55', '#b25a47'],
    counter: strawberry,
    upholstery: cherry,
    obstacles: [stockPile],
  },
  // A garden room, pale and airy.
  horseshoe: {
    floor: parquet + inlay + apron(cream[0], '#b5d9b0'),
    rug: [670, 462, 250, 104],
    papers: [trellis, trellis],
    tiles: ['#fbe6a6', '#fff8dc'],
    ledges: ['#d9cfba', '#b9ab92'],
    counter: mint,
    upholstery: leaf,
    obstacles: [stockPile],
  },
  // A tiled parlour on the left, and a snug on the right.
  twoRooms: {
    floor:
      boards(['#bd8556', '#b67d50', '#c38c5d', '#b98153'], '#99633c', '#a86f45') +
      parlourTiles +
      slab(PARTITION - 7, FLOOR_TOP, 14, ROOM.height, 2, chocolate) +
      apron(cream[1], '#bcc4ee'),
    rug: [940, 530, 205, 118],
    papers: [spots, damask],
    tiles: [sky[1], sky[0]],
    ledges: ['#8d8aa3', '#716d88'],
    counter: blueberry,
    upholstery: butter,
    obstacles: [
      dresser(shrunk(flourSack, -32, -14, 0.75) + jars),
      dresser(shrunk(donutBoxes, 22, -12, 0.75) + shrunk(breadBasket, -32, -12, 0.75)),
    ],
  },
};
