import { placed } from '../../drawing';
import { FINE, tube } from '../../forms';
import { INK, PAINT, type Paint } from '../../palette';
import { FLAT, box, disc, path, repeat, streak } from '../../shapes';
import {
  LIT,
  arch,
  arches,
  band,
  boards,
  clock,
  cross,
  door,
  glassDoors,
  panel,
  pillars,
  porthole,
  rollerDoor,
  windows,
} from '../fittings';
import { onFloor, onWall, upright, type Point } from '../projection';
import { bush, crate, flag, lattice, smoke, wheel } from '../props';
import { gabled, vaulted } from '../roofs';
import { block, dome, drum, taper, type Size } from '../solids';

/** Service: signal red and yellow, slate and girders, on cobbles. */

const { butter, cherry, chocolate, cream, dough, leaf, mint, sky, slate, steel } = PAINT;

function container(at: Point, size: Size, paint: Paint): string {
  const [length, , height] = size;
  return block(at, size, paint, {
    left: boards(Math.round(length / 5), length, height, paint[2]),
    right:
      streak(`M0 -1V${1 - height}`, INK, 1.4) +
      streak(`M-3 -4V${4 - height}M3 -4V${4 - height}`, cream[1], 1.2),
  });
}

const spine = (wall: number) => streak(`M${5 - wall / 2} -2v-6M${wall / 2 - 5} -2v-6`, cream[0], 2);
const pages = (wall: number) => panel(0, 2, wall - 4, 6.5, cream[1]);

const helmet =
  box(-4, -27, 8, 10, 3, butter[2]) +
  path('M-15 -4Q-16 -23 0 -23T15 -4Z', butter[1]) +
  path('M-23 -1Q0 -11 23 -1Q0 7 -23 -1Z', butter[2]) +
  path('M-5 -17l5 -2l5 2v5q-2 4 -5 5q-3 -1 -5 -5Z', cherry[1], FINE);

const envelope =
  box(-18, -24, 36, 24, 2.5, cream[0]) +
  path('M-17 -23L0 -9L17 -23', 'none', FINE) +
  disc(0, -10, 3.5, cherry[1], FINE);
const waves = (turn: number) => placed(tube('M11 -7q5 7 0 14M19 -12q8 12 0 24', sky[0], 1.8), 0, 0, { turn });

const aeroplane =
  path('M-2 -2L-13 -17H-6L10 -2Z', cherry[2]) +
  path('M-26 -15H-20L-14 -6H16Q28 -5 28 1Q27 6 16 6H-12Q-22 3 -26 -15Z', cream[0]) +
  path('M-26 -15H-20L-14 -6L-21 -3Z', cherry[1], FINE) +
  streak('M-7 -1h0M-1 -1h0M5 -1h0M11 -1h0M19 -1.5h4', sky[2], 3) +
  path('M-3 3L-14 16H-6L10 3Z', cherry[1]);

export const SERVICE = {
  container: (coat: Paint) => [
    container([0, -2, 0], [52, 24, 25], coat),
    onWall('left', [-8, 10, 0], panel(0, 9, 14, 9, LIT)),
    onFloor(
      [0, -2, 25],
      streak(
        repeat(7, (rib) => `M${rib * 6.5 - 19.5} -8v16`),
        coat[1],
        1.5,
      ),
    ),
    crate([-12, 21, 0]),
    drum([14, 21, 0], 6, 11, butter),
  ],
  'post-office': () => [
    block([-2, -4, 0], [42, 34, 26], butter, {
      left: door(-9, cherry) + panel(8, 7, 15, 11, LIT) + band(42, 21, 3, cherry[1]),
      right: windows(2, 1, 7, { height: 11, width: 8 }) + band(34, 21, 3, cherry[2]),
    }),
    taper([-2, -4, 26], [47, 39, 10], [30, 20], slate),
    upright([-2, -4, 36], envelope, 1, -8),
    drum([22, 20, 0], 6, 14, cherry),
    dome([22, 20, 14], 7, 6, cherry),
    upright([22, 20, 6], streak('M-2.5 0h5', INK, 2)),
  ],
  'water-tower': () => [
    lattice([0, 0, 0], 32, 22, 42, steel),
    drum([0, 0, 44], 26, 24, sky),
    upright([0, 0, 41], path('M0 -9Q8 2 5 6Q0 11 -5 6Q-8 2 0 -9Z', cream[0], FINE)),
    drum([0, 0, 70], 29, 24, cherry, 0),
  ],
  'harbour-crane': () => [
    lattice([-10, 10, 0], 18, 13, 56, butter),
    block([-10, 10, 56], [18, 18, 14], cherry, {
      left: panel(0, 4, 11, 7, LIT),
      right: panel(0, 4, 11, 7, LIT),
    }),
    container([15, -11, 0], [24, 15, 13], sky),
    upright(
      [-10, 10, 72],
      streak('M-22 -2L0 -22L58 -14M52 -12V14M52 14l-13 12M52 14l13 12', INK, 1.5) +
        tube('M0 0V-22M-22 0L60 -13L0 -9', butter[1], 3) +
        box(-30, -5, 13, 13, 2, slate[1]),
    ),
    container([15, -15, 34], [22, 13, 12], mint),
  ],
  'fire-station': () => [
    block([-16, -15, 0], [16, 16, 66], cherry, { left: arch(0, 50, 8, 12), right: arch(0, 50, 8, 12) }),
    taper([-16, -15, 66], [21, 21, 13], [0, 0], slate),
    block([2, 4, 0], [46, 36, 30], cherry, {
      left:
        band(46, 24, 3, cream[0]) +
        arches(2, 0, 16, 21, cream[0]) +
        windows(2, 1, 9, { width: 10, height: 5, gap: 10 }),
      right:
        band(36, 24, 3, cream[2]) +
        windows(1, 1, 9, { x: -8, width: 9 }) +
        streak(`M4 0V-29M11 0V-29${repeat(5, (rung) => `M4 ${-4 - rung * 5.5}h7`)}`, cream[0], 1.6),
      roof: steel,
    }),
    upright([7, 5, 32], helmet),
  ],
  'radio-mast': () => [
    lattice([-3, -3, 0], 28, 15, 42, cherry),
    lattice([-3, -3, 42], 15, 9, 28, cream),
    lattice([-3, -3, 70], 9, 2, 28, cherry),
    upright([-3, -3, 104], waves(0) + waves(180) + disc(0, 0, 5, LIT)),
    block([14, 17, 0], [18, 14, 13], butter, {
      left: rollerDoor(0, 9, 10, steel),
      right: porthole(0, 7, 2.6),
    }),
  ],
  library: () => [
    block([0, 0, 0], [44, 36, 13], cherry, { left: spine(44) + door(0, chocolate, 9, 12), right: pages(36) }),
    block([-2, -1, 13], [38, 32, 14], sky, { left: spine(38) + arches(2, 3, 6, 9), right: pages(32) }),
    block([1, -2, 27], [40, 30, 10], butter, { left: spine(40), right: pages(30) }),
    upright(
      [0, -2, 34],
      path('M0 2L-26 -3V-28L0 -22L26 -28V-3Z', cherry[2]) +
        path('M0 -2Q-10 -10 -22 -7V-33Q-9 -36 0 -27Q9 -36 22 -33V-7Q10 -10 0 -2ZV-27', cream[0]) +
        streak(
          repeat(3, (line) => `M-17 ${line * 6 - 26}q7 -1 12 3M17 ${line * 6 - 26}q-7 -1 -12 3`),
          slate[0],
          1.5,
        ),
    ),
  ],
  'railway-station': () => [
    gabled([0, -15, 0], [50, 20, 28], butter, {
      end: 'right',
      rise: 12,
      roof: slate,
      left: arches(4, 8, 7, 14),
      right: clock(26, 6) + door(0, cherry, 8, 13),
    }),
    onFloor(
      [0, 17, 0],
      streak(
        repeat(8, (sleeper) => `M${sleeper * 7.4 - 26} -8v16`),
        chocolate[0],
        2.5,
      ),
      streak('M-28 -5h56M-28 5h56', slate[2], 1.8),
    ),
    block([-13, 17, 4], [15, 15, 21], cherry, { left: panel(0, 10, 8, 7, LIT) }),
    block([-13, 17, 25], [18, 18, 2.5], slate),
    vaulted([7, 17, 4], [25, 13, 6], slate, { end: 'right', rise: 8, roof: leaf, right: porthole(0, 7, 3) }),
    drum([13, 17, 17], 3, 10, slate, 5),
    smoke([13, 17, 28]),
    onWall('left', [0, 24.5, 0], wheel(-12, 6), wheel(2, 4.5), wheel(13, 4.5)),
  ],
  lighthouse: () => [
    onFloor([0, 0, 0], box(-25, -25, 50, 50, 14, sky[2], FINE)),
    drum([0, 0, 0], 28, 7, slate, 23),
    repeat(4, (ring) =>
      drum([0, 0, 7 + ring * 15], 18 - ring * 1.7, 15, ring % 2 ? cream : cherry, 16.3 - ring * 1.7),
    ),
    upright([0, 0, -3], arch(0, 0, 8, 12, chocolate[1])),
    upright([0, 0, 80], path('M0 0L-46 -12V10ZM0 0L46 -12V10Z', LIT, 'stroke="none" opacity="0.85"')),
    drum([0, 0, 67], 16, 3, slate),
    drum([0, 0, 70], 9, 16, butter),
    drum([0, 0, 87], 13, 15, cherry, 0),
  ],
  hospital: () => [
    block([-4, -10, 0], [40, 28, 54], cream, {
      left: windows(4, 1, 24, { width: 5.5, gap: 3 }) + cross(43, 6, mint[2]),
      right: windows(2, 4, 5),
      roof: slate,
    }),
    onFloor([-4, -10, 54], streak('M-5 -5v10M5 -5v10M-5 0H5', cream[0], 2.5)),
    block([0, 14, 0], [50, 20, 18], cream, {
      left:
        band(50, 13.5, 3, cherry[1]) +
        glassDoors(0, 14, 11) +
        windows(2, 1, 4, { gap: 24, width: 8, height: 6 }),
      right: band(20, 13.5, 3, cherry[2]) + windows(1, 1, 4, { width: 9, height: 6 }),
      roof: mint,
    }),
    bush([23, -12, 0]),
  ],
  airport: () => [
    onFloor(
      [0, 17, 0],
      box(-27, -9, 54, 18, 2, slate[1], FLAT),
      streak('M-22 0h7m6 0h7m6 0h7m6 0h6', cream[0], 2),
    ),
    drum([-18, -6, 0], 8, 46, cream, 6.5),
    drum([-18, -6, 46], 11, 13, sky, 15),
    dome([-18, -6, 60], 16, 9, cherry),
    vaulted([10, -10, 0], [32, 26, 12], butter, {
      end: 'right',
      rise: 9,
      roof: cherry,
      left: windows(3, 1, 3, { height: 6, gap: 2 }),
      right: arch(0, 0, 15, 15),
    }),
    upright([14, -12, 54], aeroplane, 1, -20),
  ],
  'town-hall': () => [
    block([0, -5, 0], [52, 34, 30], dough, {
      left: windows(1, 2, 5, { x: -19 }) + windows(1, 2, 5, { x: 19 }),
      right: windows(3, 2, 5),
    }),
    taper([0, -5, 30], [55, 37, 11], [42, 20], slate),
    block([0, -5, 41], [19, 19, 32], dough, { left: clock(21, 7), right: clock(21, 7) }),
    block([0, -5, 73], [23, 23, 3], cream),
    dome([0, -5, 77], 15, 20, butter),
    flag([0, -5, 97], cherry, 18),
    gabled([0, 17, 0], [26, 10, 24], cream, {
      end: 'left',
      rise: 9,
      roof: cherry,
      left: panel(0, 0, 22, 21, dough[2]) + door(0, cherry, 9, 16) + pillars(2, 25, 22),
    }),
    bush([21, 21, 0]),
  ],
};
