import { FINE, mirrored } from '../../forms';
import type { Premises } from '../../kitchen/premises';
import { PAINT } from '../../palette';
import { box, disc, path } from '../../shapes';
import { MEDIUM, sideShelves } from '../kit';
import { berth, clock, drawers, LUGGAGE, table, teaUrn, trunks } from './furniture';
import { blind, bogies, carriage, rack } from './room';
import { rush, TRACK, valley } from './view';

const { apricot, blueberry, butter, cherry, chocolate, mint, plum, strawberry } = PAINT;

const STEWARDS_BOW =
  mirrored(box(19, 21, 16, 7, 3, butter[1], MEDIUM) + path('M0 35l14-7v15z', cherry[1], MEDIUM)) +
  disc(0, 35, 3.6, cherry[2], FINE);

export const TRAIN: Premises = {
  view: valley,
  isUntinted: true,
  room: carriage,
  shelving: {
    rows: [...sideShelves([266, 224, 182, 140, 98]), { x: 8, y: 52, places: 20 }],
    shelf: rack,
    pantry: LUGGAGE,
  },
  passing: rush,
  // prettier-ignore
  outdoors: {
    planet: [[318, 152, 0.66], [392, 134, 0.46, mint], [186, 148, 0.42, apricot]],
    volcano: [[214, 204, 0.74], [366, 203, 0.62, plum], [276, 202, 0.58, apricot]],
    sleeper: [[358, TRACK, 0.52], [311, TRACK, 0.5, cherry], [265, TRACK, 0.5, mint], [219, TRACK, 0.5, plum], [174, TRACK, 0.5, apricot]],
    orchard: [[184, 264, 0.58], [418, 264, 0.56, chocolate]],
  },
  fittings: blind,
  clock,
  // prettier-ignore
  indoors: {
    fryer: [[134, 540, 0.88], [52, 538, 0.88, mint], [188, 484, 0.64, butter], [24, 478, 0.6, blueberry]],
    glazer: [[522, 462, 0.82], [464, 462, 0.68, chocolate], [578, 462, 0.68, mint]],
    conveyor: [[176, 310, 0.58]],
    robot: [[438, 542, 0.86], [406, 488, 0.62, butter], [218, 470, 0.5, strawberry]],
    portal: [[400, 408, 0.96], [230, 430, 0.42, mint], [384, 446, 0.4, butter]],
    sleeper: [[540, 546, 0.98]],
  },
  standIns: [
    ['glazer', 1, [526, 454], drawers() + berth(), berth()],
    ['fryer', 1, [86, 536], trunks()],
    ['sleeper', 1, [540, 536], teaUrn()],
  ],
  underfoot: bogies,
  table: table(),
  outfit: { apron: blueberry, collar: STEWARDS_BOW },
  // prettier-ignore
  glass: [[448, 88], [448, 256]],
  counterBoards:
    'repeating-linear-gradient(90deg, #454c9c 0 44cqh, #ffd966 0 46cqh, #343877 0 52cqh, #ffd966 0 54cqh)',
};
