import type { CharacterId } from '../../../shared/cafe/content/characters';
import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import { BACK_WALL, ROOM, SERVERY, type Point } from '../../../shared/cafe/content/room';
import type { PreparedDishId } from '../../../shared/cafe/content/preparations';
import type { FurnitureId } from '../../../shared/cafe/content/shop';
import { drawing } from '../drawing';
import { fredStanding } from '../fred';
import { shrunk, slab } from '../forms';
import { PAINT, SHADOW } from '../palette';
import { box, FLAT, oval, path, repeat, streak } from '../shapes';
import { bin, breadBasket, churn, crate, donutBoxes, flourSack, herbPot } from './clutter';
import { counter, COUNTER_TOP, stations } from './counter';
import {
  aquarium,
  bookcase,
  bunting,
  cat,
  cushion,
  fairyLights,
  gramophone,
  monstera,
  portrait,
  rug,
  stove,
} from './furniture';
import { keepsakeInRoom } from './keepsakes';
import { person } from './person';
import { ROOM_STYLES, type RoomStyle } from './room-styles';
import { MANAGER_LOOK } from './staff';
import { partsOf, type Trappings } from './trappings';
import { beam, servery, sideWalls } from './walls';

interface Decor {
  dishes: readonly MenuItem[];
  furniture: FurnitureId[];
  keepsakes: CharacterId[];
  hasManager: boolean;
  isFredRetired: boolean;
  /** For the night theme: a dark winter's morning. */
  lamplit: boolean;
  /** The dishes whose stations hold what they are made in, or from. */
  prepared: readonly PreparedDishId[];
  /** During a power cut. */
  dark: boolean;
}

const { butter, cherry, chocolate, wood } = PAINT;
const MIDDLE = SERVERY.left + SERVERY.width / 2;
const LEDGE = 96;
const [LEFT, RIGHT] = [LEDGE / 2 - 2, ROOM.width - LEDGE / 2 + 2];

/** Fred, behind the counter. */
export const FRED = { x: MIDDLE, y: 232 };
/** Along the foot of the counter, where nobody walks. */
const STANDING = { y: 280, xs: [250, 1086, 618, 900, 310, 560] };

const LIGHT = `
  <radialGradient id="glow"><stop stop-color="#fff6c4" stop-opacity=".95"/><stop offset="1" stop-color="#fff6c4" stop-opacity="0"/></radialGradient>
  <radialGradient id="dusk" r=".72"><stop offset=".55" stop-color="#7a3410" stop-opacity="0"/><stop offset="1" stop-color="#7a3410" stop-opacity=".3"/></radialGradient>
  <radialGradient id="candle"><stop stop-color="#ffc65c" stop-opacity=".75"/><stop offset="1" stop-color="#ffa23c" stop-opacity="0"/></radialGradient>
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
  { dishes, furniture, keepsakes, hasManager, isFredRetired, lamplit, prepared, dark }: Decor,
  trappings: readonly Trappings[],
): string {
  const style = ROOM_STYLES[plan.id];
  const [rugX, rugY, ...rugSize] = style.rug;
  const [fredsMood = 'tired'] = partsOf(trappings, 'fred');
  const isCatUp = trappings.some(({ catIsUp }) => catIsUp);
  const isSunny = !lamplit && !dark && !partsOf(trappings, 'weather').includes('rain');
  const ifOwned = (id: FurnitureId, shapes: string, otherwise = '') =>
    furniture.includes(id) ? shapes : otherwise;
  return drawing(
    ROOM.width,
    ROOM.height,
    LIGHT,
    style.floor,
    doormat(plan.door),
    ifOwned('rug', shrunk(rug(...rugSize), rugX, rugY)),
    ...partsOf(trappings, 'underfoot'),
    isSunny ? sunlight() : '',
    // Two pots of herbs give up their places to keepsakes.
    servery(style.tiles, !keepsakes.includes('bear')),
    shrunk(fredStanding(fredsMood, 0, undefined, isFredRetired), FRED.x, FRED.y),
    hasManager
      ? shrunk(person(MANAGER_LOOK, { facing: 'down', stride: 0, mood: 'content' }), MIDDLE + 148, 200, 1.1)
      : '',
    beam,
    sideWalls(plan.door, style.papers, trappings, !keepsakes.includes('gardener')),
    ...keepsakes.map(keepsakeInRoom),
    counter(plan, style.counter),
    dark ? '' : stations(plan, dishes, prepared),
    ifOwned('bunting', shrunk(bunting(6), SERVERY.left, 216)),
    ...partsOf(trappings, 'standing').map((prop, index) =>
      shrunk(prop, STANDING.xs[index] ?? MIDDLE, STANDING.y),
    ),
    ifOwned('lights', shrunk(fairyLights(16), 0, 14)),
    shrunk(
      ifOwned('portrait', portrait, shrunk(herbPot, 0, -30, 1.3) + slab(-28, -30, 56, 9, 3, wood)),
      50,
      160,
    ),
    ledge(-6, style.ledges) + ledge(ROOM.width - LEDGE, style.ledges),
    ...NOOKS.map(({ id, x, y, bought, stock }) =>
      shrunk(ifOwned(id, id === 'cat' && isCatUp ? cushion : bought, stock), x, y),
    ),
    ...plan.bins.filter(({ y }) => y === BACK_WALL).map(({ x, y }) => shrunk(bin, x, y + 8)),
    box(0, 0, ROOM.width, ROOM.height, 0, lamplit ? 'url(#night)' : 'url(#dusk)', FLAT),
    // The dishes are as easy to tell apart by candlelight.
    dark ? candlelight(plan) + stations(plan, dishes, prepared) : '',
  );
}

function candlelight({ tables }: FloorPlan): string {
  return [
    box(0, 0, ROOM.width, ROOM.height, 0, '#1c1238b8', FLAT),
    oval(MIDDLE, COUNTER_TOP, 520, 80, 'url(#candle)', `${FLAT} opacity=".6"`),
    ...tables.map(({ x, y }) => oval(x, y - 16, 170, 125, 'url(#candle)', FLAT)),
  ].join('');
}

function doormat(door: Point): string {
  return [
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

function ledge(left: number, [clay, mortar]: RoomStyle['ledges']): string {
  const brick = (row: number) =>
    streak(
      `M${left} ${BACK_WALL + row * 24}h${LEDGE + 6}m${row % 2 ? -30 : -52} 0v24m${row % 2 ? -44 : 0} 0v-24`,
      mortar,
      2,
    );
  return [
    box(left + 8, BACK_WALL, LEDGE + 4, ROOM.height, 0, SHADOW, FLAT),
    box(left, BACK_WALL, LEDGE + 6, ROOM.height, 0, clay, FLAT),
    repeat(18, brick),
    box(left, BACK_WALL, LEDGE + 6, 10, 0, SHADOW, FLAT),
    slab(left < 0 ? LEDGE - 9 : left - 1, BACK_WALL - 2, 10, ROOM.height, 3, chocolate),
  ].join('');
}
