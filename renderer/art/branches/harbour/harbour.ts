import { FINE } from '../../forms';
import type { Premises } from '../../kitchen/premises';
import { PAINT } from '../../palette';
import { path, streak } from '../../shapes';
import { sideShelves } from '../kit';
import { anchor, awning, clock, CURIOS, lobsterPots, stall, table } from './furniture';
import { boathouse, NAVY, sill, thwart, tide } from './room';
import { bay, swell } from './view';

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, mint, plum, strawberry } = PAINT;

const ISLET = path('M-34 4q8-12 34-12t34 12q-34 6-68 0z', dough[0]);

const SAILORS_COLLAR = [
  path('M-22 20l-14 14q22 0 36 14q14-14 36-14l-14-14z', NAVY[1]),
  streak('M-28 30q17 1 28 12q11-11 28-12', cream[0], 2),
  path('M0 45l-8 11h6zM0 45l9 10-6 2z', cherry[1], FINE),
].join('');

export const HARBOUR: Premises = {
  view: bay,
  isUntinted: true,
  room: boathouse,
  shelving: {
    rows: [
      ...sideShelves([262, 218, 174, 130]),
      { x: 22, y: 86, places: 3 },
      { x: 483, y: 86, places: 3 },
      { x: 124, y: 42, places: 12 },
    ],
    shelf: thwart,
    pantry: CURIOS,
  },
  passing: swell,
  // prettier-ignore
  outdoors: {
    planet: [[244, 142, 0.72], [372, 126, 0.52, mint], [190, 140, 0.42, apricot]],
    volcano: [[346, 190, 0.74], [258, 188, 0.48, plum], [392, 192, 0.42, apricot]],
    orchard: [[424, 252, 0.66], [176, 226, 0.5, chocolate]],
    trawler: [[296, 256, 0.86], [226, 254, 0.6, mint], [366, 258, 0.58, butter], [256, 214, 0.38, plum], [338, 216, 0.36, blueberry]],
  },
  fittings: sill,
  clock,
  // prettier-ignore
  indoors: {
    fryer: [[134, 540, 0.88], [52, 538, 0.88, mint], [188, 484, 0.64, butter], [24, 478, 0.6, blueberry]],
    glazer: [[524, 456, 1.05], [462, 466, 0.8, chocolate], [578, 470, 0.78, mint]],
    conveyor: [[176, 312, 0.58]],
    robot: [[450, 538, 0.86], [512, 524, 0.72, butter], [408, 490, 0.64, strawberry], [584, 512, 0.6, mint]],
    portal: [[400, 408, 0.96], [222, 438, 0.44, mint], [384, 446, 0.4, butter], [446, 356, 0.36, strawberry]],
    trawler: [[546, 598, 0.8, blueberry]],
  },
  standIns: [
    ['glazer', 1, [524, 455], awning() + stall(), awning()],
    ['fryer', 1, [88, 538], lobsterPots()],
    ['robot', 1, [490, 532], anchor()],
  ],
  trimmings: { orchard: ISLET },
  underfoot: tide,
  table: table(),
  outfit: { apron: butter, collar: SAILORS_COLLAR },
  // prettier-ignore
  glass: [[300, 68], [350, 71], [393, 82], [425, 101], [442, 126], [446, 150], [446, 256]],
  counterBoards: 'repeating-linear-gradient(90deg, #e0f3fb 0 18cqh, #6f9bd1 0 36cqh)',
};
