import type { BookView } from '../../../shared/recipes/book/view';
import { INGREDIENTS, SOURCES, type IngredientId } from '../../../shared/recipes/content/ingredients';
import { RECIPE_IDS, type RecipeId } from '../../../shared/recipes/content/recipes';

/** What the collection may show of one recipe. */
export interface Entry {
  recipe: RecipeId;
  /** Found; its riddle is open; it waits for an ingredient; or only for a turn among the riddles. */
  stage: 'found' | 'asked' | 'waiting' | 'queued';
  /** Only the last to come of those missing, since all of them could be the whole answer. */
  waitsFor: IngredientId | undefined;
  isWorn: boolean;
}

export function soonestFirst(ingredients: readonly IngredientId[]): IngredientId[] {
  const turn = (id: IngredientId) => SOURCES.indexOf(INGREDIENTS[id].source);
  return ingredients.toSorted((a, b) => turn(a) - turn(b));
}

export function listEntries({ found, riddles, waiting, worn }: BookView): Entry[] {
  return RECIPE_IDS.map((recipe): Entry => {
    const missing = waiting.find((one) => one.recipe === recipe)?.missing ?? [];
    const entry = { recipe, waitsFor: soonestFirst(missing).at(-1), isWorn: worn === recipe };
    if (found.includes(recipe)) return { ...entry, stage: 'found', waitsFor: undefined };
    if (riddles.some((riddle) => riddle.recipe === recipe)) return { ...entry, stage: 'asked' };
    return { ...entry, stage: missing.length > 0 ? 'waiting' : 'queued' };
  });
}
