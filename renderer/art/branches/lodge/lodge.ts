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
    planet: [[246, 152, 0.66], [350, 134, 0.48, mint], [190, 160, 0.42, apricot], [300, 104, 0.36, butter], [412, 156, 0.32, plum]],
    volcano: [[392, 222, 0.78], [204, 218, 0.66, plum], [428, 226, 0.46, apricot], [172, 222, 0.44, strawberry], [250, 210, 0.42, blueberry]],
    glacier: [[302, 250, 1.16], [356, 240, 0.62, mint], [246, 240, 0.58, butter], [338, 204, 0.42, plum], [268, 196, 0.38, chocolate]],
    orchard: [[190, 260, 0.64], [410, 262, 0.6, chocolate], [232, 263, 0.42, butter], [370, 263, 0.4, sky], [334, 264, 0.3, cream]],
  },
  fittings: sill,
  clock,
  // prettier-ignore
  indoors: {
    fryer: [[124, 548, 0.9], [46, 546, 0.9, mint], [186, 484, 0.62, butter], [26, 478, 0.6, blueberry]],
    glazer: [[520, 474, 1], [...tread(1), 0.56, chocolate], [...tread(2), 0.56, mint], [...tread(3), 0.56, butter], [...tread(0), 0.56, blueberry]],
    conveyor: [[44, 598, 0.75]],
    robot: [[476, 552, 0.88], [560, 554, 0.88, butter], [424, 496, 0.64, strawberry], [580, 486, 0.56, mint]],
    portal: [[396, 392, 0.92], [212, 372, 0.58, mint], [464, 330, 0.44, strawberry], [226, 426, 0.44, butter], [386, 440, 0.42, sky]],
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
  counterBoards:
    'repeating-linear-gradient(#efc48d 0 4cqh, #dfa96c 0 15cqh, #c48a50 0 20cqh, #9c633a 0 22cqh)',
};
