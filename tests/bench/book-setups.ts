import type { Game } from '../../shared/game/state';
import { RECIPE_IDS, RECIPES } from '../../shared/recipes/content/recipes';
import { findEveryRecipe } from './setups';

const LAST_THREE = RECIPE_IDS.slice(-3);

/** A book that is full but for three open riddles. Returns the answer to one. */
export function openLastRiddles(game: Game) {
  findEveryRecipe(game);
  const recipes = game.career.recipes!;
  recipes.found = RECIPE_IDS.filter((id) => !LAST_THREE.includes(id));
  recipes.book.riddles = LAST_THREE.map((recipe) => ({ recipe, tasted: [] }));
  return { donut: RECIPES[LAST_THREE[0]!].donut };
}

export function finishBatch(game: Game) {
  const { donut } = openLastRiddles(game);
  game.career.recipes!.book.batches = [{ donut, takes: 1, left: 0 }];
  return { tray: 0 };
}
