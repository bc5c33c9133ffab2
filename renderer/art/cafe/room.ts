import type { CharacterId } from '../../../shared/cafe/content/characters';
import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import { BACK_WALL, ROOM, SERVERY, type Point } from '../../../shared/cafe/content/room';
import type { FurnitureId } from '../../../shared/cafe/content/shop';
import { stationAt, stationWidth } from '../../../shared/cafe/counter';
import { drawing } from '../drawing';
import { fredStanding } from '../fred';
import { FINE, shrunk, slab } from '../forms';
import { PAINT, SHADOW } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { bin, breadBasket, churn, crate, donutBoxes, flourSack, herbPot } from './clutter';
import {
  aquarium,
  bookcase,
  bunting,
  cat,
  fairyLights,
  gramophone,
  monstera,
  portrait,
  rug,
  stove,
} from './furniture';
import { keepsakeInRoom } from './keepsakes';
import { itemShapes } from './menu-items';
import { person } from './person';
import { MANAGER_LOOK } from './staff';
import { beam, servery, sideWalls } from './walls';

interface Decor {
  dishes: readonly MenuItem[];
  furniture: FurnitureId[];
  keepsakes: CharacterId[];
  hasManager: boolean;
  /** For the night theme: a dark winter's morning. */
  lamplit: boolean;
}

const { butter, cherry, chocolate, cream, dough, strawberry, wood } = PAINT;
const MIDDLE = SERVERY.left + SERVERY.width / 2;
const LEDGE = 96;
const [LEFT, RIGHT] = [LEDGE / 2 - 2, ROOM.width - LEDGE / 2 + 2];
/** Where a dish stands on the counter. */
export const COUNTER_TOP = 192;

const LIGHT = `
  <radialGradient id="glow"><stop stop-color="#fff6c4" stop-opacity=".95"/><stop offset="1" stop-color="#fff6c4" stop-opacity="0"/></radialGradient>
  <radialGradient id="dusk" r=".72"><stop offset=".55" stop-color="#7a3410" stop-opacity="0"/><stop offset="1" stop-color="#7a3410" stop-opacity=".3"/></radialGradient>
  <radialGradient id="night" cx=".53" cy=".3" r=".8"><stop offset=".2" stop-color="#5a2410" stop-opacity=".06"/><stop offset=".6" stop-color="#3a1838" stop-opacity=".36"/><stop offset="1" stop-color="#26164a" stop-opacity=".6"/></radialGradient>`;

/** Each place on the side ledges holds stock until its furniture is bought. */
export const NOOKS: { id: FurnitureId; x: number; y: number; bought: string; stock: string }[] = [
  { id: 'bookcase', x: LEFT, y: 380, bought: bookcase, stock: breadBasket },
  { id: 'monstera', x: LEFT, y: 515, bought: monstera, stock: flourSack },
  { id: 'gramophone', x: LEFT, y: 655, bought: gramophone, stock: crate(cherry) },
  { id: 'stove', x: RIGHT, y: 400, bought: stove, stock: churn },
  { id: 'aquarium', x: RIGHT, y: 540, bought: aquarium, stock: donutBoxes },
  { id: 'cat', x: RIGHT, y: 645, bought: cat, stock: crate(butter) },
];

/** Everything that nobody can walk behind. It is one picture, and no frame redraws it. */
export function drawRoom(
  plan: FloorPlan,
  { dishes, furniture, keepsakes, hasManager, lamplit }: Decor,
): string {
  const ifOwned = (id: FurnitureId, shapes: string, otherwise = '') =>
    furniture.includes(id) ? shapes : otherwise;
  return drawing(
    ROOM.width,
    ROOM.height,
    LIGHT,
    floorboards(plan.door),
    ifOwned('rug', shrunk(rug(470, 138), MIDDLE - 10, 528)),
    lamplit ? '' : sunlight(),
    // Two pots of herbs give up their places to keepsakes.
    servery(!keepsakes.includes('bear')),
    shrunk(fredStanding('tired'), MIDDLE, 232),
    hasManager
      ? shrunk(person(MANAGER_LOOK, { facing: 'down', stride: 0, mood: 'content' }), MIDDLE + 148, 200, 1.1)
      : '',
    beam,
    sideWalls(plan.door, !keepsakes.includes('gardener')),
    ...keepsakes.map(keepsakeInRoom),
    counter(plan, dishes),
    ifOwned('bunting', shrunk(bunting(6), SERVERY.left, 216)),
    ifOwned('lights', shrunk(fairyLights(16), 0, 14)),
    shrunk(
      ifOwned('portrait', portrait, shrunk(herbPot, 0, -30, 1.3) + slab(-28, -30, 56, 9, 3, wood)),
      50,
      160,
    ),
    ledge(-6) + ledge(ROOM.width - LEDGE),
    ...NOOKS.map(({ id, x, y, bought, stock }) => shrunk(ifOwned(id, bought, stock), x, y)),
    ...plan.bins.map(({ x, y }) => shrunk(bin, x, y + 8)),
    box(0, 0, ROOM.width, ROOM.height, 0, lamplit ? 'url(#night)' : 'url(#dusk)', FLAT),
  );
}

function floorboards(door: Point): string {
  const tones = ['#e9bd85', '#e5b67c', '#edc48f', '#e7ba80', '#e2b176'];
  const board = (row: number, column: number) => {
    const [x, y] = [column * 220 - ((row * 83) % 220), BACK_WALL + 60 + row * 36];
    const grain = streak(
      `M${x + 30 + ((row * 37 + column * 59) % 110)} ${y + 12 + ((row + column) % 3) * 6}h44`,
      '#d9a468',
      1.5,
    );
    return (
      box(
        x,
        y,
        220,
        36,
        0,
        tones[(row * 3 + column * 2) % tones.length] ?? dough[1],
        'stroke="#cf9960" stroke-width="1.5"',
      ) + grain
    );
  };
  const tile = (row: number, column: number) =>
    box(column * 37 + 10, BACK_WALL + row * 20, 37, 20, 0, (row + column) % 2 ? cream[1] : '#f4b9ac', FLAT);
  return [
    repeat(10, (row) => repeat(7, (column) => board(row, column))),
    repeat(3, (row) => repeat(34, (column) => tile(row, column))),
    streak(`M0 ${BACK_WALL + 60}H${ROOM.width}`, wood[1], 4),
    box(0, BACK_WALL, ROOM.width, 10, 0, SHADOW, FLAT),
    box(door.x - 44, door.y + 10, 88, 38, 8, wood[0]) +
      box(
        door.x - 35,
        door.y + 17,
        70,
        24,
        5,
        'none',
        `stroke="${wood[2]}" stroke-width="2" stroke-dasharray="5 5"`,
      ),
  ].join('');
}

/** Morning comes in from the top left, through windows that are out of sight. */
function sunlight(): string {
  const pane = (index: number) =>
    path(
      `M${(index % 2) * 92 + (index > 1 ? 40 : 0)} ${index > 1 ? 62 : 0}h84l36 55h-84z`,
      '#fff8d655',
      FLAT,
    );
  return (
    shrunk(repeat(4, pane), 110, 372) + oval(MIDDLE, 400, 420, 130, 'url(#glow)', `${FLAT} opacity=".35"`)
  );
}

function ledge(left: number): string {
  const brick = (row: number) =>
    streak(
      `M${left} ${BACK_WALL + row * 24}h${LEDGE + 6}m${row % 2 ? -30 : -52} 0v24m${row % 2 ? -44 : 0} 0v-24`,
      '#b25a47',
      2,
    );
  return [
    box(left + 8, BACK_WALL, LEDGE + 4, ROOM.height, 0, SHADOW, FLAT),
    box(left, BACK_WALL, LEDGE + 6, ROOM.height, 0, '#c96f55', FLAT),
    repeat(18, brick),
    box(left, BACK_WALL, LEDGE + 6, 10, 0, SHADOW, FLAT),
    slab(left < 0 ? LEDGE - 9 : left - 1, BACK_WALL - 2, 10, ROOM.height, 3, chocolate),
  ].join('');
}

function counter(plan: FloorPlan, dishes: readonly MenuItem[]): string {
  const { left, width, stations } = plan.counter;
  const panel = (index: number) =>
    box(
      left + index * stationWidth(plan) + 9,
      222,
      stationWidth(plan) - 18,
      26,
      6,
      strawberry[0],
      `stroke="${strawberry[2]}" stroke-width="2"`,
    );
  return [
    box(left, 205, width, BACK_WALL - 205, 3, strawberry[1]),
    box(left + 2, 210, width - 4, 8, 0, strawberry[2], FLAT),
    repeat(stations, panel),
    box(left, BACK_WALL - 8, width, 8, 2, chocolate[1]),
    box(left - 6, 172, width + 12, 40, 8, wood[2]),
    box(left - 6, 172, width + 12, 32, 8, wood[0]),
    repeat(stations, (index) => shrunk(station(dishes[index]), stationAt(plan, index).x, COUNTER_TOP)),
  ].join('');
}

/** A dish that is not on the menu yet leaves an empty glass dome. */
function station(dish: MenuItem | undefined): string {
  if (dish) return oval(0, -2, 32, 9, cream[0], 'stroke-width="2"') + shrunk(itemShapes(dish), 0, 0, 1.12);
  const glass = `stroke="${wood[2]}" ${FINE}`;
  return [
    oval(0, -2, 26, 7, cream[2], glass),
    disc(0, -35, 3.5, cream[0], glass),
    path('M-21 -3v-8c0-28 42-28 42 0v8q-21 7-42 0z', '#ffffff77', glass),
    streak('M-14 -14q1-8 8-11', '#fff', 2.5),
  ].join('');
}
