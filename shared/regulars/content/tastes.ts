import type { CharacterId } from '../../cafe/content/characters';
import type { IngredientId } from '../../recipes/content/ingredients';

interface Taste {
  likes: readonly [IngredientId, IngredientId];
  /** Spoils a donut for them, whatever else is in it. */
  dislikes: IngredientId;
  /** For each liked ingredient in a special: coins to the player at a rate of 1, or percent of the manager's pay. */
  tip: number;
}

/** The stories rely on the likes and dislikes. */
export const TASTES: Record<CharacterId, Taste> = {
  constable: { likes: ['raised', 'blueberry'], dislikes: 'coconut', tip: 3 },
  granny: { likes: ['cruller', 'vanilla'], dislikes: 'nuts', tip: 5 },
  child: { likes: ['sprinkles', 'mochi'], dislikes: 'lemon', tip: 1 },
  captain: { likes: ['lemon', 'salt'], dislikes: 'sprinkles', tip: 5 },
  painter: { likes: ['strawberry', 'cloud'], dislikes: 'vanilla', tip: 2 },
  banker: { likes: ['cocoa', 'mint'], dislikes: 'honey', tip: 7 },
  gardener: { likes: ['coconut', 'petals'], dislikes: 'salt', tip: 3 },
  bear: { likes: ['nuts', 'honey'], dislikes: 'mint', tip: 6 },
};

/** How many likes and dislikes there are to learn. */
export const TASTE_COUNT = Object.values(TASTES).flatMap(({ likes, dislikes }) => [
  ...likes,
  dislikes,
]).length;
