import { BACK_WALL, ROOM, SERVERY, type Point } from '../../../shared/cafe/content/room';
import { donut } from '../donut';
import { ball, FINE, mirrored, shrunk, slab } from '../forms';
import { PAINT, SHADOW } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { doorBell, herbPot, jar } from './clutter';

const { apricot, butter, cherry, chocolate, cream, leaf, plum, sky, strawberry, wood } = PAINT;
const SERVERY_RIGHT = SERVERY.left + SERVERY.width;

function shelf(x: number, y: number, width: number, things: string[]): string {
  return [
    box(x + 4, y + 8, width, 6, 3, SHADOW, FLAT),
    things.map((thing, index) => shrunk(thing, x + ((index + 0.5) * width) / things.length, y)).join(''),
    slab(x, y, width, 9, 3, wood),
  ].join('');
}

function lamp(x: number): string {
  return shrunk(
    disc(0, 26, 62, 'url(#glow)', FLAT) +
      path('M0 -60v58') +
      disc(0, 20, 8, butter[0], 'stroke-width="2"') +
      path('M-22 18c0-26 44-26 44 0z', butter[1]) +
      streak('M-14 10q3-6 9-7', butter[0], 3),
    x,
    48,
  );
}

/** The tiled recess behind the counter. */
export function servery(hasHerbs: boolean): string {
  const tile = (row: number) =>
    streak(
      `M${SERVERY.left} ${row * 22}h${SERVERY.width}` +
        repeat(20, (column) => `M${SERVERY.left + column * 44 + (row % 2) * 22} ${row * 22}v22`),
      '#e9f8ee',
      2,
    );
  return [
    box(SERVERY.left, 0, SERVERY.width, BACK_WALL, 0, '#bfe6d0', FLAT),
    repeat(9, tile),
    box(SERVERY.left, 0, SERVERY.width, 32, 0, SHADOW, FLAT) +
      box(SERVERY.left, 0, 14, BACK_WALL, 0, SHADOW, FLAT),
    shelf(872, 104, 116, [jar(cherry, 28), jar(apricot, 36), jar(plum, 26), hasHerbs ? herbPot : '']),
    lamp(580) + lamp(772),
  ].join('');
}

export const beam =
  slab(SERVERY.left - 4, -4, SERVERY.width + 8, 26, 2, chocolate) +
  shrunk(
    mirrored(path(`M${SERVERY.width / 2} 22v40q-4-34-40-40z`, chocolate[1])),
    SERVERY.left + SERVERY.width / 2,
    0,
  );

function paperedWall(left: number, width: number): string {
  return [
    box(left, 0, width, BACK_WALL, 0, '#ffe3c2', FLAT),
    repeat(Math.ceil(width / 32), (index) =>
      box(left + index * 32 + 4, 0, 12, BACK_WALL, 0, '#ffd5b0', FLAT),
    ),
    box(left, 190, width, BACK_WALL - 190, 0, wood[1], FLAT),
    repeat(Math.ceil(width / 20), (index) => streak(`M${left + index * 20} 192v68`, wood[2], 1.5)),
    slab(left - 4, 184, width + 8, 10, 2, wood),
    slab(left - 4, BACK_WALL - 12, width + 8, 12, 2, chocolate),
    slab(left - 4, -4, width + 8, 18, 2, chocolate),
  ].join('');
}

/** Sky and treetops, seen through a pane whose bottom middle is the origin. */
function outdoors(width: number, height: number, radius: number): string {
  const half = width / 2;
  return [
    box(-half, -height, width, height, radius, sky[1], FLAT),
    oval(-half + 22, 24 - height, 13, 5, '#fff', FLAT) + disc(-half + 22, 20 - height, 6, '#fff', FLAT),
    path(`M${-half} 0v-18q${half / 2} -20 ${half} -4q${half / 2} -22 ${half} -6v28z`, leaf[1], FLAT),
    box(-half, -height, width, height, radius, 'none'),
  ].join('');
}

function door(open: boolean): string {
  const leafOfDoor = [
    slab(-42, -160, 84, 160, 6, cherry),
    shrunk(outdoors(58, 70, 5), 0, -76),
    path('M-10 -124l10-12 10 12', 'none', FINE) + shrunk(donut(), 0, -112, 0.7),
    box(-29, -52, 58, 38, 4, cherry[2], 'stroke-width="2"'),
    ball(31, -64, 5.5, butter),
  ].join('');
  const doorway = outdoors(84, 160, 4) + path('M-30 0l14-20h32l14 20z', cream[2], FLAT);
  return open
    ? `${doorway}<g transform="translate(-42 0) scale(.24 1) translate(42 0)">${leafOfDoor}</g>`
    : leafOfDoor;
}

/** Laid over the shut door while somebody passes through. */
export const openDoor = door(true) + shrunk(doorBell, 34, -158, 1, -28);

const window = [
  slab(-52, -112, 104, 112, 8, cream),
  shrunk(outdoors(86, 94, 4), 0, -9),
  streak('M0 -101v90M-41 -58h82', cream[1], 5),
  mirrored(
    path('M54 -114h-34q2 38 24 56l-4 44h14z', strawberry[1]) +
      streak('M42 -108q0 26 6 44', strawberry[2], 2) +
      box(41, -62, 15, 7, 3, butter[1], FINE),
  ),
  box(-60, -119, 120, 7, 3, wood[1]),
  slab(-60, -4, 120, 10, 3, wood),
].join('');

/** The walls to either side of the counter, with the door and the window. */
export function sideWalls(doorway: Point, hasHerbs: boolean): string {
  return [
    paperedWall(0, SERVERY.left - 8) + paperedWall(SERVERY_RIGHT + 4, ROOM.width - SERVERY_RIGHT),
    shrunk(
      slab(-51, -169, 102, 169, 8, cream) + door(false) + shrunk(doorBell, 34, -158),
      doorway.x,
      doorway.y,
    ),
    shrunk(window + (hasHerbs ? shrunk(herbPot, -14, -4, 0.9) : ''), 1202, 164),
    slab(SERVERY.left - 14, -4, 16, BACK_WALL + 4, 3, chocolate) +
      slab(SERVERY_RIGHT - 2, -4, 16, BACK_WALL + 4, 3, chocolate),
  ].join('');
}
