import { donut, lyingDonut } from '../../donut';
import { ball, FINE, form, mirrored, shrunk, slab, starOutline, tube } from '../../forms';
import type { Pose } from '../../kitchen/machines';
import { FLOOR_TOP, LEFT, WIDTH } from '../../kitchen/room';
import { INK, PAINT, SHADOW, type Paint } from '../../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';
import { across, band, floorPatch, MEDIUM, onFloor, roundPane, shadowOfWall, within } from '../kit';
import { PANE } from './view';

const { apricot, butter, cherry, cream, dough, mint, sky, slate, strawberry, wood } = PAINT;

export const NAVY: Paint = ['#6f9bd1', '#4877b4', '#365b92'];
const DRIFTWOOD: Paint = ['#ecd9b8', '#d9bf98', '#b99b74'];
const DADO = 318;
const QUAY_EDGE = 556;

export function rope(line: string, width = 5): string {
  const twist = `stroke="${dough[2]}" stroke-width="${width * 0.6}" stroke-dasharray="1 ${width * 1.4}"`;
  return tube(line, dough[0], width) + path(line, 'none', twist);
}

/** A rowing boat stood on its stern, for shelves. */
function boat(paint: Paint): string {
  const hull = 'M-67 276V130Q-65 44 0 4Q65 44 67 130V276z';
  return [
    path(hull, SHADOW, `${FLAT} transform="translate(6 5)"`),
    path(hull, '#f7e6c6', FLAT),
    within(
      hull,
      mirrored(streak('M0 4V276M0 4Q24 50 22 276M0 4Q50 50 44 276', '#e6cda2', 2)),
      streak(hull, '#4a2c2018', 24),
    ),
    tube(hull, paint[1], 7),
    streak('M-68 250V130Q-66 50-12 11', paint[0], 2),
    form('M0 0q24 14 38 36h-76q14-22 38-36z', paint, 3),
    disc(0, 22, 6, 'none', `stroke="${cream[0]}" stroke-width="4"`),
  ].join('');
}

function net(): string {
  const drape = 'M0 0h96q-14 46-54 50q-12 34-42 52z';
  const mesh = repeat(16, (cord) => `M${cord * 14 - 104} 0l104 104M${cord * 14} 0l-104 104`);
  return [
    within(drape, streak(mesh, '#a9855c', 1.3)),
    streak('M96 0q-14 46-54 50q-12 34-42 52', wood[2], 2.5),
    ball(44, 50, 7, mint) + ball(82, 27, 6, apricot),
    shrunk(path(starOutline(5, 11, 5), strawberry[1], FINE), 24, 24, 1, 15),
  ].join('');
}

function porthole(x: number, y: number): string {
  return (
    ball(x, y, 38, butter) +
    disc(x, y, 28, sky[1]) +
    path(`M${x - 27} ${y + 7}q13-7 27 0t27 0a28 28 0 0 1-54 0z`, NAVY[0], MEDIUM)
  );
}

function lifebuoy(): string {
  const stripe = (index: number) =>
    shrunk(path('M-7 -23h14l-3 12h-8z', cherry[1], FINE), 0, 0, 1, index * 90 + 45);
  return (
    disc(0, 0, 27, 'none', `stroke="${dough[0]}"`) +
    tube('M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0', cream[0], 10) +
    repeat(4, stripe)
  );
}

function deck(): string {
  const depths = [0, 15, 33, 54, 78, 116];
  const planks = depths.slice(1).map((near, row) => {
    const far = depths[row] ?? 0;
    const joints = across(190, (x) => `M${onFloor(x, far)}L${onFloor(x, near)}`, 220 + row * 77);
    return (
      band(FLOOR_TOP + far, near - far, row % 2 ? '#e2cba6' : DRIFTWOOD[0]) +
      streak(`${joints}M${LEFT} ${FLOOR_TOP + near}h${WIDTH}`, DRIFTWOOD[2], 2)
    );
  });
  return [
    ...planks,
    shadowOfWall(),
    path(floorPatch(86, 58, 110), cream[0], MEDIUM),
    repeat(3, (stripe) => path(floorPatch(85, 63 + stripe * 16, 71 + stripe * 16), NAVY[1], FLAT)),
  ].join('');
}

/** The front of the floor is the edge of the quay, with the tide in. */
function quayside(): string {
  const pile = (x: number) =>
    slab(x - 10, QUAY_EDGE - 4, 20, 56, 5, wood) +
    oval(x, QUAY_EDGE - 3, 10, 4, wood[0], MEDIUM) +
    rope(`M${x - 10} 570q10 5 20 0`, 3.5);
  return [
    band(QUAY_EDGE, 60, '#4fb0cb'),
    band(QUAY_EDGE, 20, '#3585a8'),
    band(QUAY_EDGE, 11, DRIFTWOOD[2], MEDIUM),
    across(376, pile, 112),
  ].join('');
}

/** A boathouse on the quay. */
export function boathouse(): string {
  const clapboards = repeat(42, (row) => `M${LEFT} ${DADO - 26 - row * 26}h${WIDTH}`);
  return [
    roundPane(PANE, band(LEFT, DADO - LEFT, '#d8eef0'), streak(clapboards, '#b4d8e0', 3)),
    band(DADO, FLOOR_TOP - DADO, NAVY[0]),
    streak(
      across(30, (x) => `M${x} ${DADO}V${FLOOR_TOP}`),
      '#5a88c2',
      2.5,
    ),
    band(FLOOR_TOP - 12, 12, cream[0], MEDIUM),
    rope(`M${LEFT} ${DADO}h${WIDTH}`, 6),
    shrunk(lifebuoy(), 212, 366),
    deck(),
    quayside(),
    streak(PANE, INK, 15) + streak(PANE, NAVY[1], 10) + rope(PANE, 3),
    shrunk(mirrored(shrunk(net(), -166, 0)), 300, 48),
    shrunk(boat(cherry), 70, 0) + shrunk(boat(mint), 530, 0),
    [-110, 710, -300, 900].map((x) => porthole(x, 170)).join(''),
    slab(LEFT - 5, -44, WIDTH + 10, 26, 0, DRIFTWOOD),
    across(26, (x, index) =>
      box(x - 9, -18, 18, 14, 0, [cherry, cream, NAVY, butter][index % 4]?.[1] ?? '', FINE),
    ),
  ].join('');
}

/** The boats' thwarts, and an oar over the window. */
export function thwart(x: number, y: number, width: number): string {
  if (width < 200) return box(x + 2, y + 6, width - 4, 5, 0, SHADOW, FLAT) + slab(x, y, width, 7, 2, wood);
  return (
    slab(x, y, width - 50, 7, 3.5, wood) +
    form(`M${x + width - 76} ${y}h72q8 8 0 15h-36q-20-1-36-8z`, cherry, 2)
  );
}

/** The sill, with the gull that is after the donuts. */
export function sill(pose: Pose): string {
  const gull = [
    streak('M-2 0v-8M4 0v-8', apricot[2], 2),
    form('M-22 -20l12-2q8-2 10-10c2-10 16-8 15 2q0 5 1 9q0 13-15 13t-23-12z', cream, 3),
    path('M-23 -21q16-4 27 0q-4 10-14 7t-13-7z', slate[0], MEDIUM),
    path(pose ? 'M14 -34l10-3-7 6 7 3-10 0z' : 'M14 -33l11 3-11 2z', butter[1], FINE),
    disc(9, -33, 1.5, INK, FLAT),
  ].join('');
  return slab(136, 262, 328, 11, 4, DRIFTWOOD) + shrunk(gull, 166, 263, 0.85);
}

/** The water under the quay: a fish, and a donut that has got away. */
export function tide(pose: Pose): string {
  const fish =
    path('M8 0l9-7v14z', apricot[2], FINE) +
    oval(0, 0, 11, 6.5, apricot[1], MEDIUM) +
    disc(-5, -1, 1.3, INK, FLAT);
  return [
    across(58, (x, index) =>
      streak(`M${x + (index % 2 ? pose : -pose) * 5} ${583 + (index % 3) * 5}q5 5 10 0q5 5 10 0`, sky[0], 2),
    ),
    oval(214, 590, 22 + pose * 3, 5, '#fff6', FLAT) +
      shrunk(lyingDonut(), 214, 585 - pose * 2, 0.75, pose ? 5 : -4),
    pose ? shrunk(fish, 366, 577, 1, 30) : oval(372, 590, 10, 3, 'none', `stroke="${sky[0]}" ${MEDIUM}`),
    shrunk(donut({ icing: slate, dough: slate, topping: 'none' }), 44, 574, 0.75),
  ].join('');
}
