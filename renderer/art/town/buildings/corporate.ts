import { placed } from '../../drawing';
import { FINE, tube } from '../../forms';
import { INK, PAINT } from '../../palette';
import { FLAT, box, disc, oval, path, repeat, streak } from '../../shapes';
import {
  LIT,
  arch,
  arches,
  awning,
  band,
  boards,
  glassDoors,
  panel,
  pillars,
  rollerDoor,
  windows,
} from '../fittings';
import { onFloor, onWall, through, upright } from '../projection';
import { bush, crate, donutSign, flag, smoke } from '../props';
import { gabled, vaulted } from '../roofs';
import { block, dome, dress, drum, prism, taper } from '../solids';

/** Corporate: pale stone, blue glass and gold, on paved squares. */

const { blueberry, butter, cherry, cream, leaf, mint, sky, slate, steel, strawberry } = PAINT;

const ribbons = (wall: number, floors: number, up: number) =>
  repeat(floors, (floor) =>
    windows(Math.floor((wall - 6) / 7), 1, up + floor * 11, { width: 7, height: 6, gap: 0, round: 0 }),
  );
const slits = (columns: number, rows: number, up: number) =>
  windows(columns, rows, up, { width: 4, height: 9, gap: 3 });
const coin = disc(0, 0, 11, butter[1]) + disc(0, 0, 6.5, butter[2], FLAT) + disc(0, 0, 2.5, butter[0], FLAT);
const fan = (x: number, y: number) =>
  drum([x, y, 26], 10, 4, steel) +
  upright([x, y, 30], oval(0, 0, 7, 4, slate[2], FLAT) + streak('M-4 -2L4 2M4 -2L-4 2', steel[0], 2));
const lamps = (wall: number) =>
  repeat(
    3,
    (row) =>
      band(wall - 6, 4 + row * 7, 4.5, slate[2]) +
      repeat(5, (lamp) =>
        disc(lamp * 4 - wall / 2 + 8, -6.2 - row * 7, 1.3, (lamp + row) % 3 ? mint[1] : strawberry[1], FLAT),
      ),
  );
const floodlight =
  tube('M0 0V-40', steel[1], 1.5) +
  box(-8, -49, 16, 10, 2, LIT) +
  streak('M-2.5 -48v8M2.5 -48v8M-7 -44H7', INK, 1);
const ticker = (wall: number) =>
  band(wall, 27, 8, slate[2]) +
  streak(`M${4 - wall / 2} -31h7m9 0h5m8 0h4`, mint[1], 2.5) +
  streak(`M${14 - wall / 2} -31h3m11 0h2`, cherry[0], 2.5);

export const CORPORATE = {
  'big-office': () => [
    block([0, -3, 0], [50, 36, 52], blueberry, {
      left: glassDoors(0, 16, 11) + ribbons(50, 3, 18),
      right: ribbons(36, 4, 7),
      roof: steel,
    }),
    block([-9, -5, 52], [18, 14, 8], steel),
    drum([12, -5, 52], 6, 5, steel),
    block([0, 19, 12], [24, 8, 2.5], butter),
    bush([-20, 21, 0]),
    bush([21, 21, 0]),
  ],
  skyscraper: () => [
    block([0, 0, 0], [38, 38, 54], blueberry, {
      left: glassDoors(0) + slits(4, 3, 16),
      right: slits(4, 4, 4),
      roof: steel,
    }),
    block([0, 0, 54], [27, 27, 30], blueberry, { left: slits(3, 2, 4), right: slits(3, 2, 4) }),
    block([0, 0, 84], [17, 17, 15], steel, { left: slits(2, 1, 3), right: slits(2, 1, 3) }),
    tube(through([0, 0, 112], [0, 0, 132]), butter[1], 1),
    taper([0, 0, 99], [14, 14, 22], [0, 0], butter),
  ],
  bank: () => [
    block([0, 0, 0], [52, 50, 4], steel),
    gabled([0, -2, 4], [44, 40, 28], steel, {
      end: 'left',
      rise: 12,
      roof: blueberry,
      left:
        panel(0, 0, 40, 24, slate[1]) +
        arch(0, 0, 8, 16) +
        pillars(4, 43, 24) +
        panel(0, 24, 44, 3.5, butter[1]),
      right: arches(3, 6, 7, 15),
    }),
    upright([0, 6, 60], coin, 1.2),
  ],
  warehouse: () => [
    vaulted([0, -4, 0], [48, 40, 18], steel, {
      end: 'left',
      rise: 18,
      roof: blueberry,
      left:
        rollerDoor(-11, 17, 17, butter) +
        rollerDoor(11, 17, 17, butter) +
        windows(3, 1, 23, { height: 5, width: 5, gap: 2 }),
      right: boards(7, 40, 18, steel[1]),
    }),
    crate([-14, 23, 0]),
    crate([22, 22, 0], 10),
    crate([22, 22, 10], 8),
  ],
  factory: () => [
    drum([-14, -18, 0], 9, 56, steel, 7.5),
    drum([-14, -18, 56], 7.5, 8, cherry, 7),
    drum([-14, -18, 64], 7, 7, cream, 6.5),
    smoke([-14, -18, 73]),
    prism(
      [0, 5, 0],
      'left',
      [
        [-25, 0],
        [-25, 22],
        [-8, 36],
        [-8, 22],
        [8, 36],
        [8, 22],
        [25, 36],
        [25, 0],
      ],
      34,
      steel,
      blueberry,
    ),
    dress([0, 5, 0], [50, 34, 0], {
      left: rollerDoor(-14, 14, 15, butter) + windows(3, 1, 8, { x: 9, gap: 2 }),
      right: ribbons(34, 1, 26) + placed(donutSign(8), 0, -13),
    }),
  ],
  'department-store': () => [
    block([-2, -2, 0], [46, 46, 40], steel, {
      left: panel(-5, 3, 28, 12, LIT) + awning(-5, 20, 5, strawberry) + windows(3, 1, 26, { x: -5 }),
      right: panel(5, 3, 28, 12, LIT) + awning(5, 20, 5, strawberry) + windows(3, 1, 26, { x: 5 }),
      roof: blueberry,
    }),
    upright(
      [-17, 10, 40],
      path('M-5 -17q0 -9 5 -9t5 9') +
        path('M-11 0l2 -18h18l2 18Z', strawberry[1]) +
        placed(donutSign(4.5, cream), 0, -8.5),
    ),
    drum([16, 16, 0], 13, 50, cream),
    upright([16, 16, -7], arch(0, 0, 11, 17, sky[1]) + windows(1, 2, 25)),
    dome([16, 16, 50], 15, 22, butter),
    flag([16, 16, 72], strawberry, 15),
  ],
  hotel: () => [
    block([0, -7, 0], [48, 28, 56], cream, {
      left: glassDoors(0) + windows(4, 3, 19),
      right: windows(2, 4, 7),
    }),
    taper([0, -7, 56], [52, 32, 16], [42, 20], blueberry),
    onWall('left', [0, 7, 57], arches(3, 1, 8, 10)),
    flag([-17, -7, 72], cherry, 16),
    flag([17, -7, 72], butter, 16),
    onFloor([0, 17, 0], box(-6, -10, 12, 21, 0, cherry[1], FLAT)),
    tube(through([-8, 21, 0], [-8, 21, 13]) + through([8, 21, 0], [8, 21, 13]), butter[1], 0.8),
    taper([0, 14, 13], [20, 16, 6], [8, 14], cherry),
    bush([20, 18, 0]),
  ],
  'stock-exchange': () => [
    block([0, 0, 0], [46, 42, 38], steel, {
      left: panel(0, 0, 40, 24, LIT) + pillars(5, 44, 25) + ticker(46),
      right: arches(3, 4, 8, 18) + ticker(42),
      roof: blueberry,
    }),
    ...[10, 19, 30].map((height, index) =>
      block([index * 11 - 11, 8 - index * 8, 38], [8, 8, height], butter),
    ),
    upright(
      [0, 0, 60],
      tube('M-28 0L-13 -12L-4 -7L14 -24', leaf[1], 4) + path('M6 -29L23 -33L19 -16Z', leaf[1]),
    ),
  ],
  'data-center': () => [
    block([0, 0, 0], [48, 46, 26], blueberry, { left: lamps(48), right: lamps(46), roof: slate }),
    fan(-10, -10),
    fan(10, -10),
    fan(-10, 10),
    fan(10, 10),
    upright(
      [-4, -4, 48],
      path('M0 12V0') + path('M-12 0q-8 -1 -6 -8q1 -4 6 -4q2 -9 11 -8q7 0 9 7q9 -1 9 7q0 6 -7 6Z', sky[0]),
    ),
  ],
  'exhibition-hall': () => [
    block([-17, 0, 0], [18, 40, 18], sky, { left: arch(-1, 2, 9, 13) }),
    vaulted([0, 0, 0], [26, 48, 36], sky, {
      end: 'left',
      rise: 17,
      roof: sky,
      left:
        arch(0, 0, 19, 47) +
        streak('M0 -14V-47M-9 -36H9M-9 -25H9M0 -36l-7 -7M0 -36l7 -7', blueberry[2], 1.3) +
        arch(0, 0, 11, 15, blueberry[1]),
      right: arches(4, 22, 7, 11),
    }),
    block([20, 0, 0], [14, 40, 18], sky, { left: arch(0, 2, 8, 13), right: arches(3, 2, 8, 13) }),
    flag([0, -18, 53], strawberry, 14),
    flag([0, 2, 53], butter, 14),
    flag([0, 22, 53], blueberry, 14),
  ],
  stadium: () => [
    upright([-22, 4, 16], floodlight),
    upright([4, -22, 16], floodlight),
    drum([0, 0, 0], 39, 22, steel, 45),
    upright(
      [0, 0, 22],
      oval(0, 0, 40, 23, blueberry[1], FLAT) +
        oval(0, 1, 35, 19, 'none', `stroke="${strawberry[0]}" stroke-width="3" stroke-dasharray="0 5.5"`) +
        oval(0, 5, 28, 14.5, leaf[1], FINE) +
        streak('M0 -8V18M-7 5a7 4 0 1 0 14 0a7 4 0 1 0 -14 0', cream[0], 1.5),
    ),
    upright(
      [0, 0, 0],
      repeat(5, (gate) => arch((gate - 2) * 14, (gate - 2) ** 2 * 1.9 - 22, 8, 13)),
    ),
  ],
  headquarters: () => [
    block([0, 0, 0], [50, 44, 16], steel, {
      left: glassDoors(0) + windows(2, 1, 4, { gap: 22 }),
      right: ribbons(44, 1, 5),
      roof: blueberry,
    }),
    taper([0, 0, 16], [26, 22, 14], [18, 14], butter),
    upright(
      [0, -5, 64],
      path(
        'M-37 0a37 37 0 1 0 74 0a37 37 0 1 0 -74 0ZM-12 0a12 12 0 1 0 24 0a12 12 0 1 0 -24 0Z',
        blueberry[2],
        'fill-rule="evenodd"',
      ),
    ),
    upright(
      [0, 2, 64],
      donutSign(37, blueberry) +
        repeat(12, (index) => placed(panel(0, 17, 7, 10, LIT), 0, 0, { turn: index * 30 })) +
        path('M-11 -35l-3 -15l8 6l6 -10l6 10l8 -6l-3 15Z', butter[1]),
    ),
  ],
};
