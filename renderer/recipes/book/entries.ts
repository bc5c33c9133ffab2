import type { BookView } from '../../../shared/recipes/book/view';
import type { IngredientId } from '../../../shared/recipes/content/ingredients';
import { RECIPE_IDS, type RecipeId } from '../../../shared/recipes/content/recipes';

/** What the collection may show of one recipe. */
export interface Entry {
  recipe: RecipeId;
  /** Found; its riddle is open; it waits for an ingredient; or only for a turn among the riddles. */
  stage: 'found' | 'asked' | 'waiting' | 'queued';
  missing: IngredientId[];
  isWorn: boolean;
}

export function listEntries({ found, riddles, waiting, worn }: BookView): Entry[] {
  return RECIPE_IDS.map((recipe): Entry => {
    const missing = waiting.find((one) => one.recipe === recipe)?.missing ?? [];
    const entry = { recipe, missing, isWorn: worn === recipe };
    if (found.includes(recipe)) return { ...entry, stage: 'found', missing: [] };
    if (riddles.some((riddle) => riddle.recipe === recipe)) return { ...entry, stage: 'asked' };
    return { ...entry, stage: missing.length > 0 ? 'waiting' : 'queued' };
  });
}
