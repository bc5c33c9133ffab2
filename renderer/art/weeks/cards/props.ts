import type { CharacterId } from '../../../../shared/cafe/content/characters';
import type { DishId } from '../../../../shared/cafe/content/dishes';
import { CUSTOMER_LOOKS } from '../../cafe/customers';
import { DISH_ART } from '../../cafe/dishes';
import { person, type Look, type Pose } from '../../cafe/person';
import { shrunk } from '../../forms';
import { INK, PAINT, type Paint } from '../../palette';
import { disc, FLAT, oval, repeat, streak } from '../../shapes';

/** A card's picture: shapes about the origin, within 56 to either side and 48 above and below, on a coloured ground. */
export interface CardArt {
  ground: Paint;
  shapes: string;
}

export const THIN = 'stroke-width="2"';

export function card(ground: Paint, ...shapes: string[]): CardArt {
  return { ground, shapes: shapes.join('') };
}

/** Standing on (x, y). */
export function dish(id: DishId, x: number, y: number, scale = 1, turn = 0): string {
  return shrunk(DISH_ART[id], x, y, scale, turn);
}

export function figure(who: CharacterId | Look, pose: Partial<Pose> = {}): string {
  const look = typeof who === 'string' ? CUSTOMER_LOOKS[who] : who;
  return person(look, { facing: 'down', stride: 0, mood: 'content', ...pose });
}

export function plate(x: number, y: number, radius: number): string {
  return (
    oval(x, y, radius, radius / 4, PAINT.cream[0]) +
    oval(x, y, radius * 0.65, radius / 8, PAINT.cream[2], FLAT)
  );
}

export function wheel(x: number, y: number, radius: number, tyre: string = PAINT.slate[2]): string {
  return disc(x, y, radius, tyre) + disc(x, y, radius * 0.4, PAINT.cream[0], 'stroke-width="1.5"');
}

/** Three lines trailing to the left of (x, y). */
export function whoosh(x: number, y: number): string {
  return repeat(3, (index) => streak(`M${x - (index % 2) * 5} ${y + index * 9 - 9}h-14`, INK, 2.2));
}
