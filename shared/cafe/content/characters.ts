import type { DishId } from './dishes';

interface Character {
  name: string;
  /** Floor units a second. */
  speed: number;
  /** Seconds that they will sit and wait. */
  patience: number;
  /** Ordered more often than the rest of the menu. */
  favourites: readonly DishId[];
}

/** In the order that they come through the door. */
export const CHARACTERS = {
  constable: { name: 'Constable Dunk', speed: 185, patience: 24, favourites: ['donut', 'pretzel'] },
  granny: { name: 'Granny Mabel', speed: 130, patience: 34, favourites: ['croissant', 'tea'] },
  child: { name: 'Little Pip', speed: 225, patience: 18, favourites: ['donut', 'cupcake', 'iceCream'] },
  captain: { name: 'Captain Brine', speed: 150, patience: 28, favourites: ['coffee', 'pie'] },
  painter: { name: 'Odile the Painter', speed: 170, patience: 26, favourites: ['croissant', 'cake'] },
  banker: { name: 'Mr Sterling', speed: 210, patience: 16, favourites: ['coffee', 'cookie'] },
  gardener: { name: 'Posy the Gardener', speed: 175, patience: 22, favourites: ['lemonade', 'tea'] },
  bear: { name: 'Definitely Not a Bear', speed: 140, patience: 30, favourites: ['donut', 'pancakes'] },
} as const satisfies Record<string, Character>;

export type CharacterId = keyof typeof CHARACTERS;
export const CHARACTER_IDS = Object.keys(CHARACTERS) as CharacterId[];
