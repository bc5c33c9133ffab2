import { msgFor, type Message } from '../../text/phrase';
import type { DishId } from './dishes';

export interface Character {
  name: Message;
  /** Floor units a second. */
  speed: number;
  /** Seconds that they will sit and wait. */
  patience: number;
  /** Ordered more often than the rest of the menu. */
  favourites: readonly DishId[];
}

/** In the order that they come through the door. */
export const CHARACTERS = {
  constable: {
    name: msgFor('a customer', 'Constable Dunk'),
    speed: 185,
    patience: 24,
    favourites: ['donut', 'pretzel'],
  },
  granny: {
    name: msgFor('a customer', 'Granny Mabel'),
    speed: 130,
    patience: 34,
    favourites: ['croissant', 'tea'],
  },
  child: {
    name: msgFor('a customer', 'Little Pip'),
    speed: 225,
    patience: 18,
    favourites: ['donut', 'cupcake', 'iceCream'],
  },
  captain: {
    name: msgFor('a customer', 'Captain Brine'),
    speed: 150,
    patience: 28,
    favourites: ['coffee', 'pie'],
  },
  painter: {
    name: msgFor('a customer', 'Odile the Painter'),
    speed: 170,
    patience: 26,
    favourites: ['croissant', 'cake'],
  },
  banker: {
    name: msgFor('a customer', 'Mr Sterling'),
    speed: 210,
    patience: 16,
    favourites: ['coffee', 'cookie'],
  },
  gardener: {
    name: msgFor('a customer', 'Posy the Gardener'),
    speed: 175,
    patience: 22,
    favourites: ['lemonade', 'tea'],
  },
  bear: {
    name: msgFor('a customer', 'Definitely Not a Bear'),
    speed: 140,
    patience: 30,
    favourites: ['donut', 'pancakes'],
  },
} as const satisfies Record<string, Character>;

export type CharacterId = keyof typeof CHARACTERS;
export const CHARACTER_IDS = Object.keys(CHARACTERS) as CharacterId[];
