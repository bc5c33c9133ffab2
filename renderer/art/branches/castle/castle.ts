import { shrunk } from '../../forms';
import type { Premises } from '../../kitchen/premises';
import { PAINT } from '../../palette';
import { oval, repeat } from '../../shapes';
import { MEDIUM, sideShelves } from '../kit';
import { armour, cauldron, clock, PLATE, table, treasure } from './furniture';
import { flames, greatHall, oakShelf, ROYAL } from './room';
import { kingdom, pennants } from './view';

const { apricot, blueberry, butter, cherry, chocolate, cream, mint, plum, sky, strawberry } = PAINT;

const RUFF = repeat(9, (index) => {
  // From the ends in, so that the front pleat is on top.
  const pleat = (index % 2 ? -1 : 1) * (4 - Math.floor(index / 2));
  return oval(pleat * 7.5, 34 - pleat * pleat * 0.75, 5.5, 7.5, cream[0], MEDIUM);
});

export const CASTLE: Premises = {
  view: kingdom,
  room: greatHall,
  shelving: { rows: sideShelves([262, 218, 174, 130, 86, 42]), shelf: oakShelf, pantry: PLATE },
  passing: pennants,
  // prettier-ignore
  outdoors: {
    planet: [[262, 152, 0.72], [372, 142, 0.5, mint], [208, 150, 0.36, apricot], [322, 112, 0.38, butter]],
    volcano: [[346, 214, 0.82], [246, 208, 0.62, plum], [392, 212, 0.48, apricot]],
    orchard: [[236, 263, 0.66], [368, 263, 0.6, chocolate], [282, 263, 0.46, butter], [326, 263, 0.44, sky]],
  },
  fittings: flames,
  clock,
  // prettier-ignore
  indoors: {
    fryer: [[130, 548, 0.9], [50, 546, 0.9, mint], [186, 486, 0.64, butter], [26, 478, 0.6, blueberry]],
    glazer: [[500, 452, 1.02], [454, 464, 0.72, chocolate], [540, 466, 0.66, mint]],
    conveyor: [[44, 598, 0.75]],
    robot: [[440, 550, 0.86], [406, 490, 0.62, butter], [222, 466, 0.5, strawberry]],
    portal: [[404, 396, 0.94], [462, 350, 0.42, mint], [216, 430, 0.42, butter], [392, 442, 0.42, sky]],
    dragon: [[532, 560, 1.15], [426, 266, 0.7, cherry], [178, 266, 0.62, butter], [502, 359, 0.5, sky], [20, 297, 0.46, plum]],
  },
  standIns: [
    ['glazer', 1, [520, 450], armour(), shrunk(armour(), 62, 0, 0.94)],
    ['fryer', 1, [84, 552], cauldron()],
    ['dragon', 1, [530, 554], treasure()],
  ],
  table: table(),
  outfit: { apron: ROYAL, collar: RUFF },
  // prettier-ignore
  glass: [[300, 58], [357, 76], [404, 102], [432, 134], [443, 170], [443, 252]],
  counterBoards: 'repeating-conic-gradient(#a279cc 0 25%, #7d57a8 0 50%) 0 0 / 43cqh 43cqh',
};
