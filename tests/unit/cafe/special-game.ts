import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { learnTastes } from '../../../shared/cafe/tastes';
import { meet } from '../../../shared/game/introductions';
import type { Career } from '../../../shared/game/state';
import { INGREDIENT_IDS } from '../../../shared/recipes/content/ingredients';
import type { RecipeId } from '../../../shared/recipes/content/recipes';

/** Gives a Career these recipes, with nothing known of anybody's tastes but from those in `served`. */
export function giveRecipes(career: Career, found: RecipeId[], served: RecipeId[] = []): void {
  meet(career, 'recipes');
  const recipes = career.recipes!;
  Object.assign(recipes, { found: [...found], ingredients: [...INGREDIENT_IDS] });
  recipes.book.riddles = [];
  for (const recipe of served) for (const who of CHARACTER_IDS) learnTastes(career.cafe, who, recipe);
}
