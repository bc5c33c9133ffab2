import type { RecipeId } from './content/recipes';
import type { Recipes } from './state';

export interface SpecialView {
  found: RecipeId[];
  special: RecipeId | null;
}

export function viewSpecial({ found, special }: Recipes): SpecialView {
  return { found: [...found], special };
}
