import { CHARACTER_IDS, type CharacterId } from '../../../shared/cafe/content/characters';
import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import type { FurnitureId, OutfitId } from '../../../shared/cafe/content/shop';
import { FACINGS } from '../../../shared/cafe/movement';
import type { CafeView } from '../../../shared/cafe/view';
import { stockPile } from '../../art/cafe/clutter';
import { CUSTOMER_LOOKS } from '../../art/cafe/customers';
import { itemShapes } from '../../art/cafe/menu-items';
import { MOODS, person, type Look, type Pose } from '../../art/cafe/person';
import { OUTFIT_LOOKS } from '../../art/cafe/staff';
import { chair, table } from '../../art/cafe/tables';
import { bubble, gift, heart, musicNote, pointer, star, stormCloud, tray } from '../../art/cafe/tokens';
import { openDoor } from '../../art/cafe/walls';
import { shrunk } from '../../art/forms';
import type { Sprite } from './sprites';

/** Every sprite that the floor can show. */

const token = (key: string, shapes: string): Sprite => ({ key, box: [-22, -22, 44, 48], draw: () => shapes });

export const PROPS = {
  chair: { key: 'chair', box: [-60, -90, 130, 130], draw: () => chair },
  obstacle: { key: 'obstacle', box: [-80, -80, 164, 120], draw: () => stockPile },
  openDoor: { key: 'openDoor', box: [-46, -184, 100, 187], draw: () => openDoor },
  star: token('star', shrunk(star, 0, 0, 0.85)),
  heart: token('heart', heart),
  gift: token('gift', gift),
  stormCloud: token('stormCloud', stormCloud),
  musicNote: token('musicNote', musicNote),
  pointer: token('pointer', pointer),
} satisfies Record<string, Sprite>;

export function tableSprite(furniture: FurnitureId[]): Sprite {
  return { key: `table ${furniture.join()}`, box: [-64, -56, 130, 100], draw: () => table(furniture) };
}

export function traySprite(size: number): Sprite {
  return { key: `tray ${size}`, box: [-52, -12, 104, 24], draw: () => tray(12 + size * 12) };
}

/** From one dish to the next in a bubble. */
export const DISH_SPACING = 54;

export function bubbleSprite(dishes: number): Sprite {
  const width = 20 + dishes * DISH_SPACING;
  return { key: `bubble ${dishes}`, box: [-width / 2 - 2, -88, width + 8, 94], draw: () => bubble(width) };
}

export function dishSprite(dish: MenuItem, size: 'ordered' | 'carried'): Sprite {
  const draw = () => shrunk(itemShapes(dish), 0, 0, size === 'ordered' ? 1 : 0.7);
  return { key: `${dish} ${size}`, box: [-29, -55, 58, 58], draw };
}

export function playerSprite(outfit: OutfitId, pose: Pose): Sprite {
  return personSprite(outfit, OUTFIT_LOOKS[outfit], pose);
}

export function customerSprite(character: CharacterId, pose: Pose): Sprite {
  return personSprite(character, CUSTOMER_LOOKS[character], pose);
}

function personSprite(name: string, look: Look, pose: Pose): Sprite {
  const { facing, stride, mood, seated = false, carrying = false } = pose;
  const key = [name, facing, stride, mood, seated, carrying].join(' ');
  return { key, actor: name, box: [-46, -128, 92, 138], draw: () => person(look, pose) };
}

/** What a shift will need, soonest first. */
export function castOf({ outfit, dishes, traySize }: CafeView): Sprite[] {
  const walks = FACINGS.flatMap((facing) =>
    ([1, 2] as const).map((stride): Pose => ({ facing, stride, mood: 'content' })),
  );
  const stands = FACINGS.map((facing): Pose => ({ facing, stride: 0, mood: 'content' }));
  const sits = MOODS.map((mood): Pose => ({ facing: 'down', stride: 0, mood, seated: true }));
  const everyCustomer = (poses: Pose[]) =>
    CHARACTER_IDS.flatMap((character) => poses.map((pose) => customerSprite(character, pose)));
  return [
    traySprite(traySize),
    ...[...walks, ...stands].map((pose) => playerSprite(outfit, { ...pose, carrying: true })),
    ...stands.map((pose) => playerSprite(outfit, pose)),
    ...Object.values(PROPS),
    ...[1, 2, 3].map(bubbleSprite),
    ...dishes.flatMap((dish) => [dishSprite(dish, 'ordered'), dishSprite(dish, 'carried')]),
    ...everyCustomer(walks),
    ...everyCustomer(sits),
  ];
}
