import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import type { FurnitureId, OutfitId } from '../../../shared/cafe/content/shop';
import { drawing } from '../drawing';
import { mirrored, shrunk } from '../forms';
import { PAINT } from '../palette';
import { box, FLAT, repeat } from '../shapes';
import { bin } from './clutter';
import { CUSTOMER_LOOKS } from './customers';
import { DISH_ART } from './dishes';
import * as pieces from './furniture';
import { itemShapes } from './menu-items';
import { person, type Look } from './person';
import { MANAGER_LOOK, OUTFIT_LOOKS } from './staff';
import { chair, table } from './tables';
import { bubble, heart, star, tray } from './tokens';

/** The café's things on their own, for menus and the shop. All but the dishes are 160 by 130. */

function card(shapes: string, y = 122, scale = 1): string {
  return drawing(160, 130, shrunk(shapes, 80, y, scale));
}

const fullLength = (look: Look) => person(look, { facing: 'down', stride: 0, mood: 'content' });

export function drawDish(dish: MenuItem): string {
  return drawing(56, 56, shrunk(itemShapes(dish), 28, 54));
}

export function drawOutfit(outfit: OutfitId): string {
  return card(fullLength(OUTFIT_LOOKS[outfit]), 123, 0.98);
}

export function drawManager(): string {
  return card(fullLength(MANAGER_LOOK));
}

export function drawTray(dishes: number): string {
  const load = [DISH_ART.donut, DISH_ART.coffee, DISH_ART.cupcake];
  return card(
    tray(20 + dishes * 16) +
      repeat(dishes, (index) => shrunk(load[index] ?? '', (index - (dishes - 1) / 2) * 40, 2, 0.9)),
    98,
    1.12,
  );
}

const FURNITURE_CARDS: Record<FurnitureId, [shapes: string, y?: number, scale?: number]> = {
  bunting: [shrunk(pieces.bunting(1), -74, 0) + shrunk(pieces.bunting(1), -74, 42), 26],
  monstera: [pieces.monstera, 120, 1.05],
  flowers: [pieces.flowers, 112, 2.2],
  rug: [pieces.rug(74, 46), 68],
  tablecloths: [table(['tablecloths']), 62, 1.2],
  bookcase: [pieces.bookcase, 118],
  lights: [shrunk(pieces.fairyLights(2), -80, 0) + shrunk(pieces.fairyLights(2), -80, 44), 30, 0.96],
  gramophone: [pieces.gramophone, 120],
  portrait: [pieces.portrait, 122, 1.15],
  aquarium: [pieces.aquarium, 118, 1.1],
  stove: [pieces.stove, 116, 0.88],
  cat: [pieces.cat, 102, 1.6],
};

export function drawFurniture(furniture: FurnitureId): string {
  return card(...FURNITURE_CARDS[furniture]);
}

const carrying =
  person(OUTFIT_LOOKS.apron, { facing: 'right', stride: 1, mood: 'content', carrying: true }) +
  shrunk(tray(24) + shrunk(DISH_ART.donut, 0, 2, 0.7), 40, -42);
const seated = (mood: 'content' | 'chewing') =>
  chair +
  shrunk(person(CUSTOMER_LOOKS.granny, { facing: 'down', stride: 0, mood, seated: true }), 0, -14) +
  table([]);
const order =
  bubble(74) +
  shrunk(DISH_ART.donut, 0, -31) +
  box(-27, -27, 54, 11, 6, PAINT.cream[2]) +
  box(-26, -26, 40, 9, 4, PAINT.leaf[2], FLAT) +
  shrunk(star, 34, -82, 0.85);

const LESSONS: Record<string, string> = {
  order: card(shrunk(seated('content'), -41, 0) + shrunk(order, 36, -34, 1, 8), 98, 0.78),
  fetch: card(shrunk(carrying, -14, 0)),
  serve: card(
    seated('chewing') + shrunk(DISH_ART.donut, 0, 4, 0.7) + mirrored(shrunk(heart, 56, -84)),
    98,
    0.78,
  ),
  bin: card(bin, 116, 1.3),
};

/** The pictures of How to play. */
export function drawLesson(lesson: string): string {
  return LESSONS[lesson] ?? '';
}
