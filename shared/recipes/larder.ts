import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import { openRiddles } from './book/riddles';
import type { IngredientId } from './content/ingredients';
import type { RecipeId } from './content/recipes';
import type { RecipesContext } from './context';
import type { Recipes } from './state';

/** Ingredients are never used up, so a second gift of one changes nothing. */
export function gainIngredient(recipes: Recipes, ingredient: IngredientId, context: RecipesContext): void {
  if (recipes.ingredients.includes(ingredient)) return;
  recipes.ingredients.push(ingredient);
  openRiddles(recipes, context);
  context.emit({ type: 'ingredientGained', ingredient });
}

/** `null` is no recipe, which is always allowed. */
export function requireFound({ found }: Recipes, recipe: RecipeId | null): void {
  if (recipe !== null && !found.includes(recipe))
    throw new Refusal('recipeNotFound', msg('You have not found that recipe yet.'));
}
