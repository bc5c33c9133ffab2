import type { RecipeId } from '../../../shared/recipes/content/recipes';
import type { Arrangement } from '../../../shared/recipes/window/state';

/** With `recipe` on this stand. If it was on another, the two stands swap. */
export function withOnStand(stands: Arrangement, stand: number, recipe: RecipeId | null): Arrangement {
  return stands.map((there, index) => {
    if (index === stand) return recipe;
    return recipe && there === recipe ? (stands[stand] ?? null) : there;
  });
}

/** The first empty stand, or else `chosen`. */
export function standToFill(stands: Arrangement, chosen: number): number {
  return stands.includes(null) ? stands.indexOf(null) : chosen;
}
