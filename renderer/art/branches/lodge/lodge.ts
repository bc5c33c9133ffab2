import { mirrored, tube } from '../../forms';
import type { Premises } from '../../kitchen/premises';
import { PAINT } from '../../palette';
import { oval, path, streak } from '../../shapes';
import { MEDIUM, sideShelves } from '../kit';
import { boots, clock, KEEPSAKES, sledge, snowman, table, woodpile } from './furniture';
import { FIR, hall, logShelf, sill, tread } from './room';
import { mountains, snowfall } from './view';

const { apricot, blueberry, butter, cherry, chocolate, cream, mint, plum, sky, strawberry } = PAINT;

const SNOW_CAP = path(
  'M-36 -66c-2-16 12-25 24-21c8-11 27-8 30 3c15-2 23 11 19 20q-6-9-15-9q-8-9-20-6q-12-3-20 3q-12-1-18 10z',
  '#fff',
  MEDIUM,
);

const SCARF = [
  path('M9 30h13l3 30h-14z', cherry[1]),
  streak('M13 44h8M14 52h8', cream[0], 3),
  tube('M-21 25q21 15 42 0', cherry[1], 9),
  streak('M-14 26l-2 6M14 26l2 6', cream[0], 3),
].join('');

export const LODGE: Premises = {
  view: mountains,
  isUntinted: true,
  room: hall,
  shelving: {
    rows: [
      { x: 8, y: 262, places: 4 },
      ...sideShelves([218, 174, 130, 86, 42]),
      { x: 146, y: 42, places: 3 },
      { x: 362, y: 42, places: 3 },
    ],
    shelf: logShelf,
    pantry: KEEPSAKES,
  },
  passing: snowfall,
  // prettier-ignore
  outdoors: {
    planet: [[246, 152, 0.66], [350, 134, 0.48, mint], [190, 160, 0.42, apricot]],
    volcano: [[392, 222, 0.78], [204, 218, 0.66, plum]],
    glacier: [[302, 252, 1.02], [356, 240, 0.62, mint], [246, 240, 0.58, butter], [372, 262, 0.36, plum], [340, 190, 0.34, chocolate]],
    orchard: [[190, 260, 0.64], [410, 262, 0.6, chocolate], [232, 263, 0.42, butter]],
  },
  fittings: sill,
  clock,
  // prettier-ignore
  indoors: {
    fryer: [[124, 548, 0.9], [46, 546, 0.9, mint], [186, 484, 0.62, butter], [26, 478, 0.6, blueberry]],
    glazer: [[520, 474, 1], [...tread(1), 0.56, chocolate], [...tread(2), 0.56, mint], [...tread(3), 0.56, butter], [...tread(0), 0.56, blueberry]],
    conveyor: [[44, 598, 0.75]],
    robot: [[476, 552, 0.88], [560, 554, 0.88, butter], [424, 496, 0.64, strawberry], [580, 486, 0.56, mint]],
    portal: [[396, 392, 0.92], [464, 330, 0.44, mint], [222, 452, 0.42, butter], [386, 440, 0.42, sky]],
  },
  standIns: [
    ['glazer', 1, [490, 480], snowman()],
    ['glazer', 3, tread(2), boots()],
    ['fryer', 1, [80, 548], woodpile()],
    ['robot', 1, [524, 556], sledge()],
  ],
  trimmings: { orchard: SNOW_CAP },
  table: table(),
  outfit: {
    apron: FIR,
    collar: SCARF,
    extra: mirrored(oval(30, 0, 8, 10, cherry[1]) + streak('M28 -5q3-2 5 1', cherry[0], 2)),
  },
  // prettier-ignore
  glass: [[300, 56], [450, 124], [450, 258]],
  counterBoards:
    'repeating-linear-gradient(#b93b3b66 0 9cqh, transparent 0 24cqh), repeating-linear-gradient(90deg, #3a785f 0 9cqh, #4f9b78 0 24cqh)',
};
