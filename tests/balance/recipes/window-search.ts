import { bestOf } from '../../../shared/basics/lists';
import type { RecipeId } from '../../../shared/recipes/content/recipes';
import type { Arrangement } from '../../../shared/recipes/window/state';
import type { Worth } from './window-worth';

/** With `recipe` on `stand`. If it was on another, the two change places. */
export function placing(arrangement: Arrangement, stand: number, recipe: RecipeId): Arrangement {
  return arrangement.map((id, index) =>
    index === stand ? recipe : id === recipe ? arrangement[stand]! : id,
  );
}

/** Tries every recipe on every stand, as a player would, until no one change is any better. */
export function improve(start: Arrangement, recipes: readonly RecipeId[], worth: Worth): Arrangement {
  let best = start;
  for (let before = -1; worth(best) > before;) {
    before = worth(best);
    for (const stand of start.keys())
      best = bestOf([best, ...recipes.map((recipe) => placing(best, stand, recipe))], worth)!;
  }
  return best;
}
