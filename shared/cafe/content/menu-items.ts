import { RECIPE_IDS, RECIPES, type RecipeId } from '../../recipes/content/recipes';
import type { Phrase } from '../../text/phrase';
import { DISH_IDS, DISHES, type DishId } from './dishes';

/** Whatever can stand on the counter: one of the Café's own dishes, or a recipe as the special. */
export type MenuItem = DishId | RecipeId;
export const MENU_ITEMS: MenuItem[] = [...DISH_IDS, ...RECIPE_IDS];

export function isRecipe(item: MenuItem): item is RecipeId {
  return item in RECIPES;
}

export function nameOfItem(item: MenuItem): Phrase {
  return isRecipe(item) ? RECIPES[item].name : DISHES[item].name;
}
