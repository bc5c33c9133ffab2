import { recipesContext } from '../../../shared/game/context';
import { newGame } from '../../../shared/game/state';
import { applyRecipesAction, type RecipesAction } from '../../../shared/recipes/actions';
import { bakeBatches } from '../../../shared/recipes/book/batches';
import { openRiddles } from '../../../shared/recipes/book/riddles';
import { viewBook } from '../../../shared/recipes/book/view';
import type { Donut } from '../../../shared/recipes/content/ingredients';
import type { RecipesContext } from '../../../shared/recipes/context';
import type { RecipesEvent } from '../../../shared/recipes/events';
import { newRecipes, type Recipes } from '../../../shared/recipes/state';

/** A recipe book in a given state, with the riddles open that would be, and the verbs that tests need. */
export function testBook(seed: Partial<Recipes> = {}, given: Partial<RecipesContext> = {}) {
  const recipes = { ...newRecipes(), ...structuredClone(seed) };
  const events: RecipesEvent[] = [];
  const context: RecipesContext = {
    ...recipesContext(newGame(0, 1).career, () => {}),
    ...given,
    emit: (event) => void events.push(event),
  };
  if (recipes.found.length > 0) recipes.book.riddles = [];
  openRiddles(recipes, context);
  return {
    recipes,
    context,
    events,
    send: (action: RecipesAction) => applyRecipesAction(recipes, action, context),
    wait: (ms: number) => bakeBatches(recipes, ms, context),
    look: (draft?: Donut) => viewBook(recipes, context, draft),
  };
}
