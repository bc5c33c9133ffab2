import { BACK_WALL, ROOM, SERVERY, type Point } from '../../../shared/cafe/content/room';
import { donut } from '../donut';
import { ball, FINE, mirrored, shrunk, slab } from '../forms';
import { PAINT, SHADOW } from '../palette';
import { box, disc, FLAT, path, repeat, streak } from '../shapes';
import { doorBell, herbPot, jar } from './clutter';
import { outdoors } from './outdoors';
import type { RoomStyle, Wallpaper } from './room-styles';
import { partsOf, type Trappings } from './trappings';

type Weather = Trappings['weather'];

const { apricot, butter, cherry, chocolate, cream, plum, strawberry, wood } = PAINT;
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
export function servery([face, grout]: RoomStyle['tiles'], hasHerbs: boolean): string {
  const tile = (row: number) =>
    streak(
      `M${SERVERY.left} ${row * 22}h${SERVERY.width}` +
        repeat(20, (column) => `M${SERVERY.left + column * 44 + (row % 2) * 22} ${row * 22}v22`),
      grout,
      2,
    );
  return [
    box(SERVERY.left, 0, SERVERY.width, BACK_WALL, 0, face, FLAT),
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

function paperedWall(paper: Wallpaper, left: number, width: number): string {
  return [
    paper(left, width),
    box(left, 190, width, BACK_WALL - 190, 0, wood[1], FLAT),
    repeat(Math.ceil(width / 20), (index) => streak(`M${left + index * 20} 192v68`, wood[2], 1.5)),
    slab(left - 4, 184, width + 8, 10, 2, wood),
    slab(left - 4, BACK_WALL - 12, width + 8, 12, 2, chocolate),
    slab(left - 4, -4, width + 8, 18, 2, chocolate),
  ].join('');
}

function door(open: boolean, weather: Weather): string {
  const leafOfDoor = [
    slab(-42, -160, 84, 160, 6, cherry),
    shrunk(outdoors([58, 70, 5], weather), 0, -76),
    path('M-10 -124l10-12 10 12', 'none', FINE) + shrunk(donut(), 0, -112, 0.7),
    box(-29, -52, 58, 38, 4, cherry[2], 'stroke-width="2"'),
    ball(31, -64, 5.5, butter),
  ].join('');
  const doorway = outdoors([84, 160, 4], weather) + path('M-30 0l14-20h32l14 20z', cream[2], FLAT);
  return open
    ? `${doorway}<g transform="translate(-42 0) scale(.24 1) translate(42 0)">${leafOfDoor}</g>`
    : leafOfDoor;
}

/** Laid over the shut door while somebody passes through. */
export const openDoor = (weather: Weather) => door(true, weather) + shrunk(doorBell, 34, -158, 1, -28);

/** The middle of the window's sill. */
export const WINDOW = { x: 1202, y: 164 };

const window = (weather: Weather, passing: string) =>
  [
    slab(-52, -112, 104, 112, 8, cream),
    shrunk(outdoors([86, 94, 4], weather, passing), 0, -9),
    passing ? '' : streak('M0 -101v90M-41 -58h82', cream[1], 5),
    mirrored(
      path('M54 -114h-34q2 38 24 56l-4 44h14z', strawberry[1]) +
        streak('M42 -108q0 26 6 44', strawberry[2], 2) +
        box(41, -62, 15, 7, 3, butter[1], FINE),
    ),
    box(-60, -119, 120, 7, 3, wood[1]),
    slab(-60, -4, 120, 10, 3, wood),
  ].join('');

/** The walls to either side of the counter, with the door and the window. */
export function sideWalls(
  doorway: Point,
  [left, right]: RoomStyle['papers'],
  trappings: readonly Trappings[],
  hasHerbs: boolean,
): string {
  const [weather] = partsOf(trappings, 'weather');
  const passing = partsOf(trappings, 'outside').join('');
  return [
    paperedWall(left, 0, SERVERY.left - 8) +
      paperedWall(right, SERVERY_RIGHT + 4, ROOM.width - SERVERY_RIGHT),
    shrunk(
      slab(-51, -169, 102, 169, 8, cream) + door(false, weather) + shrunk(doorBell, 34, -158),
      doorway.x,
      doorway.y,
    ),
    shrunk(
      window(weather, passing) + (hasHerbs && !passing ? shrunk(herbPot, -14, -4, 0.9) : ''),
      WINDOW.x,
      WINDOW.y,
    ),
    slab(SERVERY.left - 14, -4, 16, BACK_WALL + 4, 3, chocolate) +
      slab(SERVERY_RIGHT - 2, -4, 16, BACK_WALL + 4, 3, chocolate),
    ...partsOf(trappings, 'plaque').map((plaque, index) =>
      shrunk(plaque, index % 2 ? SERVERY_RIGHT + 6 : SERVERY.left - 6, 50 + Math.floor(index / 2) * 27),
    ),
  ].join('');
}
