import { placed } from '../../drawing';
import { FINE, tube } from '../../forms';
import { INK, PAINT } from '../../palette';
import { FLAT, disc, oval, path, repeat, streak } from '../../shapes';
import {
  LIT,
  arch,
  arches,
  awning,
  boards,
  bricks,
  bunting,
  clock,
  door,
  panel,
  porthole,
  windows,
} from '../fittings';
import { onWall, through, upright } from '../projection';
import { bush, flag, flowers, parasol, pond } from '../props';
import { gabled } from '../roofs';
import { block, drum, face, taper } from '../solids';

/** Union-Friendly: warm brick, green roofs and bunting, on lawns. */

const { apricot, butter, cherry, chocolate, cream, leaf, mint, sky, strawberry, wood } = PAINT;

const lotus = repeat(5, (petal) => {
  const turn = [-68, 68, -34, 34, 0][petal] ?? 0;
  return placed(path('M0 0Q-11 -12 0 -25Q11 -12 0 0Z', strawberry[petal < 2 ? 2 : petal < 4 ? 1 : 0]), 0, 0, {
    turn,
  });
});

const soup =
  tube('M6 -18L19 -33', cream[0], 2) +
  path('M-20 -17Q-19 1 0 1T20 -17Z', sky[1]) +
  streak('M-15 -7Q0 1 15 -7', cream[0], 2.5) +
  oval(0, -17, 20, 6.5, butter[1]) +
  streak('M-9 -25q-4 -4 0 -8t0 -8M1 -27q-4 -4 0 -8t0 -8', cream[0], 3);

const banner = (x: number) =>
  path(`M${x - 4} -29h8v20l-4 -4l-4 4Z`, cherry[2], FINE) + disc(x, -22, 2, butter[1], FLAT);

export const UNION_FRIENDLY = {
  apartment: () => [
    block([0, -3, 0], [36, 32, 64], apricot, {
      left: door(0, leaf) + windows(3, 3, 21, { height: 10 }),
      right: bricks(32, 64, apricot[1]) + windows(2, 4, 8, { gap: 6 }),
    }),
    repeat(3, (floor) =>
      onWall(
        'left',
        [floor % 2 ? 5 : -5, 15, 19 + floor * 14],
        panel(0, 0, 21, 5, cream[0]) + boards(4, 21, 7, leaf[2]),
      ),
    ),
    taper([0, -3, 64], [42, 38, 15], [20, 10], leaf),
    bush([23, -8, 0]),
  ],
  'wellness-center': () => [
    drum([-8, -8, 0], 31, 22, apricot),
    upright(
      [-8, -8, 0],
      arch(-20, -9, 8, 13) + arch(-7, -15, 9, 15) + arch(7, -15, 9, 15) + arch(20, -9, 8, 13),
    ),
    drum([-8, -8, 24], 34, 13, leaf, 14),
    upright([-8, -8, 36], lotus),
    pond([16, 16, 0], 20),
    parasol([-14, 24, 0], mint),
    bush([23, -12, 0], mint),
  ],
  canteen: () => [
    block([0, -6, 0], [50, 28, 22], apricot, {
      left: windows(3, 1, 6, { x: -7, width: 8, gap: 2.5 }) + door(16, leaf, 9, 14) + awning(0, 20, 8, leaf),
      right: bricks(28, 22, apricot[1]) + porthole(0, 12, 5),
    }),
    taper([0, -6, 22], [53, 31, 5], [46, 22], leaf),
    upright([0, -6, 26], soup),
    block([-9, 21, 3], [22, 6, 3], wood),
    flowers([22, 20, 0]),
  ],
  'trade-school': () => [
    gabled([0, -8, 0], [50, 26, 26], apricot, {
      end: 'right',
      rise: 14,
      roof: leaf,
      left: windows(2, 1, 8, { gap: 26, height: 11 }),
      right: bricks(26, 26, apricot[1]) + arches(2, 7, 7, 14),
    }),
    block([0, 10, 0], [17, 14, 42], apricot, {
      left: door(0, chocolate) + clock(31, 5.5),
      right: bricks(14, 42, apricot[1]),
    }),
    block([0, 10, 42], [15, 12, 15], cream, {
      left: arch(0, 1, 10, 12, chocolate[2]) + path('M-4 -3q1 -7 4 -7t4 7Z', butter[1], FLAT),
      right: arch(0, 2, 6, 10, chocolate[2]),
    }),
    taper([0, 10, 57], [21, 18, 20], [0, 0], leaf),
    flowers([-17, 18, 0], cream),
    bush([20, 18, 0]),
  ],
  nursery: () => [
    block([-12, -8, 0], [22, 24, 22], apricot, { left: door(0, leaf) }),
    block([-12, -8, 22], [20, 20, 19], sky, { left: porthole(0, 10, 5), right: panel(0, 6, 8, 8, LIT) }),
    taper([-12, -8, 41], [25, 25, 19], [0, 0], leaf),
    block([12, -8, 0], [22, 22, 24], butter, {
      left: bunting(20, 22),
      right: path('M-7 -6h14l-7 -13Z', LIT, FINE),
      roof: strawberry,
    }),
    face(strawberry[1], [6, 3, 20], [17, 3, 20], [17, 21, 2], [17, 27, 2], [6, 27, 2], [6, 21, 2]),
    streak(through([11.5, 6, 17], [11.5, 20, 3]), strawberry[0], 3),
    upright(
      [16, -13, 24],
      streak('M0 0L-3 -22M0 0L9 -17', INK, 1.2) +
        oval(-3, -27, 6, 7, cherry[1]) +
        oval(10, -21, 6, 7, mint[1]),
    ),
    upright([-14, 20, 4], disc(0, 0, 4.5, cream[0], FINE) + streak('M-3 -1q3 3 6 0', cherry[1], 2)),
  ],
  'union-hall': () => [
    gabled([0, -2, 0], [46, 44, 33], apricot, {
      end: 'left',
      rise: 25,
      roof: leaf,
      left:
        door(0, chocolate, 15, 22) +
        banner(-15) +
        banner(15) +
        disc(0, -39, 8, cream[0], FINE) +
        placed(path('M0 5C-9 -1 -4 -7 0 -2.5C4 -7 9 -1 0 5Z', cherry[1], FLAT), 0, -39),
      right: arches(3, 6, 8, 16) + bunting(42, 28),
    }),
    flag([0, -18, 61], cherry),
    flag([0, 16, 61], butter),
    block([0, 23, 0], [22, 6, 2.5], cream),
  ],
};
