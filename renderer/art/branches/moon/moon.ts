import { slab } from '../../forms';
import type { Premises } from '../../kitchen/premises';
import { PAINT } from '../../palette';
import { disc, path, streak } from '../../shapes';
import { sideShelves } from '../kit';
import { clock, planter, rover, STORES, table, tanks } from './furniture';
import { base, frosting, hoverShelf, HULL, instruments } from './room';
import { moonscape, starlight } from './view';

const { apricot, blueberry, butter, chocolate, mint, plum, sky, steel, strawberry } = PAINT;

const CLOCHE =
  path('M-48 -4v-48c0-66 96-66 96 0v48z', '#e0f3fb40', `stroke="${sky[0]}"`) + slab(-52, -7, 104, 9, 4, HULL);

/** Big enough to go over his hat. */
const HELMET =
  disc(1, -14, 50, '#e0f3fb30', 'stroke-width="2"') +
  streak('M-40 -28a44 44 0 0 1 16-21M-43 -16v-1', '#fff', 4);

export const MOON: Premises = {
  view: moonscape,
  isUntinted: true,
  room: () => base() + frosting(),
  shelving: { rows: sideShelves([260, 217, 174, 131, 88, 45]), shelf: hoverShelf, pantry: STORES },
  passing: starlight,
  // prettier-ignore
  outdoors: {
    planet: [[250, 150, 0.8], [420, 182, 0.42, mint], [186, 160, 0.42, apricot], [244, 48, 0.42, butter], [372, 46, 0.36, plum]],
    volcano: [[282, 228, 0.76], [372, 228, 0.52, plum], [234, 226, 0.46, apricot]],
    orchard: [[184, 258, 0.58], [418, 258, 0.54, chocolate], [240, 258, 0.42, butter], [366, 258, 0.4, sky]],
  },
  fittings: instruments,
  clock,
  // prettier-ignore
  indoors: {
    fryer: [[126, 548, 0.9], [48, 546, 0.9, mint], [186, 486, 0.64, butter], [26, 478, 0.6, blueberry]],
    glazer: [[466, 458, 0.92], [584, 460, 0.72, chocolate], [524, 462, 0.62, mint]],
    conveyor: [[44, 598, 0.75]],
    robot: [[452, 552, 0.86], [410, 490, 0.62, butter], [222, 468, 0.5, strawberry]],
    portal: [[402, 396, 0.94], [210, 412, 0.5, mint], [456, 338, 0.4, strawberry], [388, 442, 0.42, sky]],
    bouncer: [[542, 560, 1.15], [282, 262, 0.56, strawberry], [582, 376, 0.56, mint], [22, 330, 0.5, plum], [150, 300, 0.46, butter]],
  },
  standIns: [
    ['glazer', 1, [444, 462], planter()],
    ['fryer', 1, [84, 550], tanks()],
    ['bouncer', 1, [548, 556], rover()],
  ],
  trimmings: { orchard: CLOCHE },
  table: table(),
  outfit: { apron: apricot, collar: slab(-29, 25, 58, 13, 6, steel), extra: HELMET },
  // prettier-ignore
  glass: [[383, 61], [447, 125], [447, 255]],
  counterBoards:
    'repeating-linear-gradient(90deg, #eef1f8 0 56cqh, #c3c9de 0 60cqh, #ffa25e 0 64cqh, #c3c9de 0 68cqh)',
};
