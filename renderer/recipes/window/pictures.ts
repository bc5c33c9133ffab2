import { RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { donutUrl } from '../book/pictures';

const SIZES = { small: 32, listed: 64, onStand: 150 };

export function recipeUrl(id: RecipeId, size: keyof typeof SIZES): string {
  return donutUrl(RECIPES[id].donut, SIZES[size]);
}
