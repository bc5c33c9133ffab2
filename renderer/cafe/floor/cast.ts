import { CHARACTER_IDS, type CharacterId } from '../../../shared/cafe/content/characters';
import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import { PREPARED_DISH_IDS } from '../../../shared/cafe/content/preparations';
import { FLOOR_PLANS } from '../../../shared/cafe/content/floor-plans';
import type { Role } from '../../../shared/cafe/house-rules';
import { FACINGS } from '../../../shared/cafe/movement';
import {
  needsCooking,
  needsGlazing,
  portionsBadge,
  startButton,
  steam,
  timer,
  UNPREPARED,
} from '../../art/cafe/appliances';
import { ROLE_ATTIRE } from '../../art/cafe/attire';
import { plated } from '../../art/cafe/counter';
import { CUSTOMER_LOOKS } from '../../art/cafe/customers';
import { curledCat } from '../../art/cafe/furniture';
import { itemShapes } from '../../art/cafe/menu-items';
import { MOODS, person, type Look, type Pose } from '../../art/cafe/person';
import { balloons, deliveryCrates, notebook, satchel } from '../../art/cafe/props';
import { ROOM_STYLES } from '../../art/cafe/room-styles';
import { OUTFIT_LOOKS } from '../../art/cafe/staff';
import { table, upholsteredChair } from '../../art/cafe/tables';
import * as tokens from '../../art/cafe/tokens';
import { partsOf, type Attire } from '../../art/cafe/trappings';
import { openDoor } from '../../art/cafe/walls';
import { shrunk } from '../../art/forms';
import { bubbleSprite, leanOf } from './bubble-shapes';
import type { Stage } from './scene';
import type { Sprite } from './sprites';

/** The sprites that any shift can show. A sheet lasts for one room and its dressing, so no key names those. */

export const token = (key: string, shapes: string): Sprite => ({
  key,
  box: [-22, -22, 44, 48],
  draw: () => shapes,
});

export const PROPS = {
  star: token('star', shrunk(tokens.star, 0, 0, 0.85)),
  heart: token('heart', tokens.heart),
  gift: token('gift', tokens.gift),
  stormCloud: token('stormCloud', tokens.stormCloud),
  musicNote: token('musicNote', tokens.musicNote),
  pointer: token('pointer', tokens.pointer),
  youAreHere: token('youAreHere', tokens.youAreHere),
  unasked: token('unasked', tokens.question),
  listening: token('listening', shrunk(tokens.musicNote, 0, 3, 1.8)),
  again: token('again', tokens.again),
  needsCooking: token('needsCooking', needsCooking),
  needsGlazing: token('needsGlazing', needsGlazing),
  start: token('start', startButton),
  portions: token('portions', portionsBadge),
  coin: token('coin', tokens.coin),
  steam: token('steam', steam),
  cat: { key: 'cat', box: [-44, -52, 84, 50], draw: () => curledCat },
} satisfies Record<string, Sprite>;

const TIMER_STEPS = 12;
export const TIMERS = Array.from({ length: TIMER_STEPS }, (_, step) =>
  token(`timer ${step}`, timer((step + 0.5) / TIMER_STEPS)),
);

/** What each of the day's guests has with them, on their right. */
export const BELONGINGS: Record<Role, Sprite> = {
  critic: { key: 'notebook', box: [-56, -72, 46, 46], draw: () => shrunk(notebook, -34, -32) },
  birthday: { key: 'balloons', box: [-78, -114, 62, 90], draw: () => shrunk(balloons, -42, -28) },
  pupil: { key: 'satchel', box: [-58, -50, 40, 36], draw: () => shrunk(satchel, -38, -18) },
};

export function doorSprite({ dressing }: Stage): Sprite {
  return {
    key: 'openDoor',
    box: [-46, -184, 100, 187],
    draw: () => openDoor(partsOf(dressing, 'weather')[0]),
  };
}

export function chairSprite({ plan, dressing }: Stage): Sprite {
  const draw = () => partsOf(dressing, 'chair')[0] ?? upholsteredChair(ROOM_STYLES[plan.id].upholstery);
  return { key: 'chair', box: [-62, -94, 134, 134], draw };
}

export function tableSprite({ view: { furniture }, dressing }: Stage): Sprite {
  const draw = () => table(furniture, partsOf(dressing, 'onTable'));
  return { key: `table ${furniture.join()}`, box: [-70, -56, 136, 118], draw };
}

/** A floor plan's own obstacles come first, and any more have been delivered. */
export function obstacleSprite({ plan: { id } }: Stage, index: number): Sprite {
  const own = ROOM_STYLES[id].obstacles;
  const draw = () => (index < FLOOR_PLANS[id].obstacles.length && own[index % own.length]) || deliveryCrates;
  return { key: `obstacle ${index}`, box: [-80, -80, 164, 128], draw };
}

export function traySprite({ view: { traySize }, dressing }: Stage): Sprite {
  const radius = 12 + traySize * 12;
  const draw = () => [tokens.tray, ...partsOf(dressing, 'tray')].map((layer) => layer(radius)).join('');
  return { key: `tray ${traySize}`, box: [-radius - 8, -12, 2 * radius + 16, 24], draw };
}

/** From one dish to the next in a bubble. */
export function dishSprite(dish: MenuItem, size: 'ordered' | 'carried'): Sprite {
  const draw = () => shrunk(itemShapes(dish), 0, 0, size === 'ordered' ? 1 : 0.7);
  return { key: `${dish} ${size}`, box: [-29, -55, 58, 58], draw };
}

function unprepared(dish: MenuItem): string {
  const prepared = PREPARED_DISH_IDS.find((each) => each === dish);
  return prepared ? UNPREPARED[prepared] : itemShapes(dish);
}

/** A dish on the tray that has yet to be glazed. */
export function plainSprite(dish: MenuItem): Sprite {
  return { key: `${dish} plain`, box: [-29, -55, 58, 58], draw: () => shrunk(unprepared(dish), 0, 0, 0.7) };
}

/** The station of a dish that must be cooked: on its plate once it is ready, and until then in its appliance. */
export function potSprite(dish: MenuItem, isReady: boolean): Sprite {
  const shapes = () => itemShapes(dish);
  const draw = () => (isReady ? plated(shapes()) : unprepared(dish) + shrunk(shapes(), 0, -9, 0.7));
  return {
    key: `pot ${dish} ${isReady ? 'ready' : 'unready'}`,
    actor: `pot ${dish}`,
    box: [-36, -66, 72, 76],
    draw,
  };
}

export function playerSprite({ view: { outfit }, dressing }: Stage, pose: Pose): Sprite {
  return personSprite(outfit, pose, () => dress(OUTFIT_LOOKS[outfit], partsOf(dressing, 'player')));
}

/** From somebody's feet up to their chin. */
export const CHIN = 46;

/** The same picture, cut off at the chin. */
export function headOf({ key, actor = key, box: [left, top, width], draw }: Sprite): Sprite {
  return { key: `head ${key}`, actor: `head ${actor}`, box: [left, top, width, -top - CHIN], draw };
}

export function customerSprite({ dressing }: Stage, character: CharacterId, pose: Pose, role?: Role): Sprite {
  const look = () =>
    dress(CUSTOMER_LOOKS[character], role ? [ROLE_ATTIRE[role]] : partsOf(dressing, 'customers'));
  return personSprite(role ? `${character} ${role}` : character, pose, look);
}

function dress(look: Look, attire: Attire[]): Look {
  return attire.reduce((dressed, putOn) => putOn(dressed), look);
}

function personSprite(name: string, pose: Pose, look: () => Look): Sprite {
  const { facing, stride, mood, seated = false, carrying = false } = pose;
  const key = [name, facing, stride, mood, seated, carrying].join(' ');
  return { key, actor: name, box: [-46, -128, 92, 138], draw: () => person(look(), pose) };
}

/** What a shift will need, soonest first. Anything else is made when it is first painted. */
export function castOf(stage: Stage): Sprite[] {
  const walks = FACINGS.flatMap((facing) =>
    ([1, 2] as const).map((stride): Pose => ({ facing, stride, mood: 'content' })),
  );
  const stands = FACINGS.map((facing): Pose => ({ facing, stride: 0, mood: 'content' }));
  const sits = MOODS.map((mood): Pose => ({ facing: 'down', stride: 0, mood, seated: true }));
  const carries = [...walks, ...stands].map((pose) => ({ ...pose, carrying: true }));
  const players = [...carries, ...stands].map((pose) => playerSprite(stage, pose));
  const pots = stage.view.shift?.pots ?? [];
  const everyCustomer = (poses: Pose[]) =>
    CHARACTER_IDS.flatMap((character) => poses.map((pose) => customerSprite(stage, character, pose)));
  return [
    traySprite(stage),
    ...players.flatMap((player) => [player, headOf(player)]),
    doorSprite(stage),
    ...Object.values(PROPS),
    ...[1, 2, 3, 4].flatMap((dishes) =>
      stage.plan.tables.map((_, at) => bubbleSprite(dishes, leanOf(stage.plan, at, dishes))),
    ),
    ...stage.view.dishes.flatMap((dish) => [dishSprite(dish, 'ordered'), dishSprite(dish, 'carried')]),
    ...pots.flatMap(({ dish }) => [potSprite(dish, false), potSprite(dish, true)]),
    ...(pots.length > 0 ? TIMERS : []),
    ...everyCustomer(walks),
    ...everyCustomer(sits),
  ];
}
