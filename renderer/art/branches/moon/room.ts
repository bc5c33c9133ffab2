import { donut } from '../../donut';
import { around, ball, FINE, shrunk, slab, tube } from '../../forms';
import type { Pose } from '../../kitchen/machines';
import { FLOOR_TOP } from '../../kitchen/room';
import { mug } from '../../kitchen/trinkets';
import { PAINT, type Paint } from '../../palette';
import { box, disc, FLAT, oval, repeat, streak } from '../../shapes';
import { across, band, MEDIUM, onFloor, shadowOfWall } from '../kit';

const { apricot, butter, cherry, chocolate, cream, mint, sky, slate, steel } = PAINT;

export const HULL: Paint = ['#ffffff', '#eef1f8', '#c3c9de'];
export const GLOW = '#8ff0e6';
const PANE = 'M146 262V122L214 54H386L454 122V262z';
const WALL_TOP = 280;

/** The right half of the dome's joints, from the middle, and the pairs of them that struts join. */
// prettier-ignore
const JOINTS = [[86, 54], [154, 122], [154, 280], [0, -44], [176, -8], [292, 104], [346, 280], [0, -170], [230, -120], [420, 50], [510, 280]];
// prettier-ignore
const STRUTS = [[0, 3], [0, 4], [1, 4], [1, 5], [2, 5], [3, 4], [4, 5], [5, 6], [3, 7], [3, 8], [4, 8], [4, 9], [5, 9], [6, 9], [7, 8], [8, 9], [9, 10]];

function dome(): string {
  const sides = [1, -1].map((side) => JOINTS.map(([x = 0, y = 0]) => [300 + x * side, y] as const));
  const struts = sides.flatMap((joints) =>
    STRUTS.map((ends) => `M${ends.map((end) => joints[end]?.join(' ')).join('L')}`),
  );
  return [
    streak('M196 124l40-44M206 134l22-24M250 16l20-22M264 18l10-11', '#ffffff30', 6),
    tube(struts.join(''), HULL[2], 4),
    tube(PANE, HULL[1], 8),
    ...sides.flat().map(([x, y]) => disc(x, y, 8, HULL[1], MEDIUM) + disc(x, y, 3, apricot[1], FLAT)),
  ].join('');
}

function airlock(): string {
  return [
    ball(0, 0, 62, steel),
    repeat(12, (bolt) => disc(...around(bolt / 12, 55), 2.2, slate[0], FLAT)),
    ball(0, 0, 47, apricot),
    disc(0, -16, 15, HULL[0]) + disc(0, -16, 10, '#35285e', FINE),
    tube('M-13 20h26M0 7v26M-13 20a13 13 0 1 0 26 0a13 13 0 1 0-26 0', HULL[0], 2.5),
  ].join('');
}

function wall(): string {
  return [
    band(WALL_TOP, FLOOR_TOP - WALL_TOP, HULL[2]),
    across(
      100,
      (x) =>
        box(x - 47, 300, 94, 84, 14, HULL[1], FLAT) +
        box(x - 47, 402, 94, 24, 8, HULL[1], FLAT) +
        streak(`M${x - 16} 410h32M${x - 16} 418h32`, HULL[2], 2.5),
    ),
    band(388, 9, apricot[1]),
    band(WALL_TOP - 8, 22, HULL[0], ''),
    shrunk(airlock(), 524, 368),
    band(FLOOR_TOP - 10, 10, slate[0], MEDIUM),
  ].join('');
}

function deck(): string {
  const seams =
    across(70, (x) => `M${onFloor(x, 0)}L${onFloor(x, 160)}`, 335) +
    repeat(3, (row) => `M-780 ${466 + row * row * 7 + row * 33}h2160`);
  return [
    band(FLOOR_TOP, 160, '#9fa8d4'),
    streak(seams, '#8790c2', 2.5),
    shadowOfWall(),
    oval(300, 530, 128, 33, HULL[2], MEDIUM) + oval(300, 526, 128, 31, HULL[1], MEDIUM),
    oval(300, 526, 110, 24, '#5f68ad', `stroke="${GLOW}" stroke-width="4"`),
  ].join('');
}

/** A dome of glass on a low wall. */
export function base(): string {
  return dome() + wall() + deck();
}

/** Nothing holds it up. */
export function hoverShelf(x: number, y: number, width: number): string {
  return (
    oval(x + width / 2, y + 8, width * 0.36, 4, GLOW, `${FLAT} opacity=".7"`) +
    slab(x, y, width, 7, 3.5, HULL) +
    streak(`M${x + width / 2 - 9} ${y + 3.5}h18`, apricot[1], 2)
  );
}

/** Frosted glass behind the shelves, so that what is on them shows against the sky. */
export function frosting(): string {
  return [4, 464].map((x) => box(x, 6, 132, 268, 18, '#d3dbfbe0', `stroke="#ffffffc0" ${MEDIUM}`)).join('');
}

/** The lights along the wall, a screen, and whatever has not been tied down. */
export function instruments(pose: Pose): string {
  const lamps = [cherry, butter, mint];
  const bob = (index: number) => (index % 2 === pose ? 3 : -3);
  return [
    across(25, (x, index) =>
      disc(x, WALL_TOP + 3, 3.4, index % 2 === pose ? (lamps[index % 3]?.[1] ?? GLOW) : HULL[2], FINE),
    ),
    slab(186, 322, 56, 42, 8, slate) + box(192, 328, 44, 28, 4, '#23305c', FINE),
    streak(pose ? 'M195 344h8l4-11 6 19 4-8h16' : 'M195 344h18l4-11 6 19 4-8h6', GLOW, 2),
    shrunk(donut({ icing: mint }), 178, 26 + bob(0), 0.7, pose * 14),
    shrunk(mug(cherry), 416, 28 + bob(1), 0.66, 24 + pose * 8),
    disc(440, 14 + bob(0), 3.4, chocolate[0], FINE),
    shrunk(oval(0, 0, 7, 9.5, cream[0], MEDIUM), 306, 22 + bob(1), 1, 30 - pose * 20),
    disc(342, 34 + bob(0), 3, sky[0], FINE),
  ].join('');
}
