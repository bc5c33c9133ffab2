import { slab } from '../forms';
import { PAINT } from '../palette';
import { churns, clock, dresser, pans, PANTRY, sacks, worktable } from './furnishings';
import type { Premises } from './premises';
import { horizon, meadow, room } from './room';
import { bracketShelf, WALL_SHELVES } from './shelves';

const { apricot, blueberry, butter, chocolate, cream, mint, plum, sky, strawberry, wood } = PAINT;

/** Fred's own bakery. */
export const HOME: Premises = {
  view: (time, light) => horizon(time, light === 'noon') + meadow(time),
  room,
  shelving: { rows: WALL_SHELVES, shelf: bracketShelf, pantry: PANTRY },
  // prettier-ignore
  outdoors: {
    planet: [[268, 152, 0.92], [386, 130, 0.6, mint], [204, 124, 0.5, apricot], [332, 102, 0.4, butter], [196, 168, 0.34, plum]],
    volcano: [[350, 232, 1], [238, 230, 0.8, plum], [412, 226, 0.72, apricot], [186, 228, 0.62, strawberry], [294, 230, 0.5, blueberry]],
    orchard: [[204, 258, 0.8], [396, 260, 0.72, chocolate], [252, 260, 0.56, butter], [350, 260, 0.52, sky], [300, 261, 0.42, cream]],
  },
  fittings: () => slab(134, 262, 332, 11, 4, cream),
  clock,
  // prettier-ignore
  indoors: {
    fryer: [[130, 548, 0.9], [50, 546, 0.9, mint], [186, 486, 0.64, butter], [26, 478, 0.6, blueberry]],
    glazer: [[516, 456, 1.15], [456, 466, 0.85, chocolate], [572, 470, 0.8, mint], [506, 334, 0.55, butter], [564, 334, 0.55, blueberry]],
    conveyor: [[44, 598, 0.75]],
    robot: [[462, 550, 0.9], [554, 552, 0.9, butter], [408, 492, 0.66, strawberry], [508, 510, 0.6, mint]],
    portal: [[400, 396, 1], [206, 352, 0.62, mint], [452, 326, 0.46, strawberry], [222, 410, 0.46, butter], [392, 440, 0.42, sky]],
  },
  standIns: [
    ['glazer', 4, [526, 282], pans(), slab(-50, 51, 118, 7, 3, wood)],
    ['glazer', 1, [520, 456], dresser()],
    ['fryer', 1, [84, 550], sacks()],
    ['robot', 1, [510, 552], churns()],
  ],
  table: worktable(),
};
