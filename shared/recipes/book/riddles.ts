import { MOST_OPEN_RIDDLES } from '../content/batches';
import { PARTS, type Donut, type IngredientId } from '../content/ingredients';
import { RECIPE_IDS, RECIPES, type RecipeId } from '../content/recipes';
import type { RecipesContext } from '../context';
import type { Recipes } from '../state';

export function missingFor({ ingredients }: Recipes, donut: Donut): IngredientId[] {
  return PARTS.map((part) => donut[part]).filter((id) => !ingredients.includes(id));
}

/** Fills the book with riddles that can be solved, first those that a story is waiting for. The very first stands alone. */
export function openRiddles(recipes: Recipes, context: RecipesContext): void {
  const { found, book } = recipes;
  if (found.length === 0) return;
  const canOpen = (id: RecipeId) =>
    !found.includes(id) &&
    !book.riddles.some(({ recipe }) => recipe === id) &&
    missingFor(recipes, RECIPES[id].donut).length === 0;

  for (const recipe of [...context.wanted, ...RECIPE_IDS]) {
    if (book.riddles.length < MOST_OPEN_RIDDLES && canOpen(recipe)) book.riddles.push({ recipe, tasted: [] });
  }
}
