import { timeUntilTurnAfter, type Cost } from '../../basics/turns';
import type { RecipeId } from '../content/recipes';
import type { RecipesContext } from '../context';
import type { Recipes } from '../state';
import { fitted, recipesIn, standsFor, type Arrangement } from './state';

/** Milliseconds until the window may be rearranged: 0 if it may be now. */
export function timeUntilTurn({ window }: Recipes, context: RecipesContext): number {
  return timeUntilTurnAfter(window.rearranged, context);
}

export function hasStandToFill({ window, found }: Recipes): boolean {
  return recipesIn(window.onShow).length < Math.min(found.length, standsFor(found.length));
}

export function isNew({ window }: Recipes, id: RecipeId): boolean {
  return !window.considered.includes(id) && !window.onShow.includes(id);
}

/**
 * Filling an empty stand, or giving any stand to a new recipe, is `free`. All else takes the day's `turn`, emptying a stand
 * included: or a swap could be made in two steps.
 */
export function costOf(recipes: Recipes, draft: Readonly<Arrangement>): Cost {
  const changes = fitted(recipes.window.onShow, recipes.found)
    .map((before, stand) => ({ before, after: draft[stand] ?? null }))
    .filter(({ before, after }) => before !== after);
  if (changes.length === 0) return 'unchanged';
  return changes.every(({ before, after }) => !before || (after && isNew(recipes, after))) ? 'free' : 'turn';
}
