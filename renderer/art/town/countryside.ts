import { placed } from '../drawing';
import { FINE, scallopOutline, shrunk, tube } from '../forms';
import { fredStanding } from '../fred';
import { PAINT, SHADOW } from '../palette';
import { FLAT, box, groundShadow, oval, path, repeat, streak } from '../shapes';
import { LIT, awning, door, panel, porthole, sash } from './fittings';
import { onFloor, project, upright } from './projection';
import { bush, donutSign, fence, flowers, parasol, smoke } from './props';
import { gabled } from './roofs';
import { block, dome, drum } from './solids';

/** What there is to look at beyond the lots. Each thing stands on its origin. */

const { butter, cherry, chocolate, cream, dough, leaf, sky, slate, strawberry, wood } = PAINT;

export function fredsBakery(isRetired: boolean): string {
  return [
    onFloor([0, 0, 0], box(-42, -42, 104, 88, 16, cream[1], FLAT), box(-24, -34, 62, 62, 10, SHADOW, FLAT)),
    gabled([0, 0, 0], [56, 58, 32], cream, {
      end: 'right',
      rise: 27,
      roof: strawberry,
      left: sash(-14, 9, 12) + sash(14, 9, 12),
      right:
        door(-15, PAINT.mint, 13, 21) +
        panel(9, 6, 26, 15, LIT) +
        awning(9, 26, 5, strawberry) +
        porthole(0, 40, 5),
    }),
    block([-14, 5, 55], [9, 9, 15], wood),
    smoke([-14, 5, 72]),
    upright([16, 0, 77], donutSign(17, chocolate)),
    bush([-20, 38, 0]),
    flowers([0, 40, 0]),
    parasol([50, -22, 0], strawberry),
    shrunk(fredStanding('happy', 0, undefined, isRetired), ...project([36, 44, 0]), 0.22),
  ].join('');
}

export function signpost(): string {
  return (
    groundShadow(2, 1, 9) +
    tube('M0 0V-30', wood[2], 2) +
    path('M-12 -24L9 -35L18 -34L13 -24L-12 -12Z', wood[0]) +
    streak('M-6 -21L9 -29', wood[2], 2)
  );
}

export function sheep(): string {
  return (
    groundShadow(1, 0, 11) +
    path('M-5 -5v5M4 -5v5', 'none', FINE) +
    placed(path(scallopOutline(8, 6.5), cream[0], FINE), 0, -10) +
    oval(-8, -11, 3.6, 4.2, slate[2], FLAT)
  );
}

export function sailingBoat(): string {
  return (
    streak('M-30 5q8 5 16 2M12 7q8 3 17 -3', sky[0], 2.5) +
    path('M0 -8V-52') +
    path('M0 -50Q22 -36 24 -14H0Z', cream[0]) +
    path('M-4 -42Q-10 -26 -21 -14H-4Z', strawberry[1]) +
    path('M-25 -8H27Q23 6 12 6H-13Q-22 5 -25 -8Z', cherry[1])
  );
}

export function duck(): string {
  return (
    path('M-7 -9l-4 2l4 1Z', PAINT.apricot[1], FINE) +
    path('M-6 -4Q-10 -12 -4 -12Q0 -11 -1 -6L8 -7Q8 2 0 2Q-7 2 -6 -4Z', butter[0], FINE)
  );
}

export function jetty(): string {
  return (
    block([0, 0, 0], [54, 16, 4], wood) +
    onFloor(
      [0, 0, 4],
      streak(
        repeat(6, (plank) => `M${plank * 8 - 20} -6v12`),
        wood[2],
        1.3,
      ),
    )
  );
}

export function wheatField(): string {
  const rows = repeat(7, (row) => `M${row * 13 - 39} -48v96`);
  return (
    onFloor([0, 0, 0], box(-50, -58, 100, 116, 14, butter[1], FLAT), streak(rows, butter[2], 4)) +
    fence('left', [-44, 64, 0], 17) +
    drum([14, 12, 0], 10, 9, dough) +
    dome([14, 12, 9], 10, 12, dough)
  );
}

export function balloon(): string {
  return (
    path('M-9 -16L-5 0M9 -16L5 0', 'none', FINE) +
    box(-6, -2, 12, 9, 2, wood[1], FINE) +
    path('M-9 -15C-42 -42 -20 -66 0 -66S42 -42 9 -15Z', strawberry[1]) +
    path('M-4 -15C-18 -42 -9 -66 0 -66S18 -42 4 -15Z', cream[0], FINE)
  );
}

export function tuft(): string {
  return streak('M-4 0l-2 -4M0 0v-6M4 0l2 -4', leaf[2], 1.6);
}
