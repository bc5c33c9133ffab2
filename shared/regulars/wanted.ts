import { CHARACTER_IDS } from '../cafe/content/characters';
import type { RecipeId } from '../recipes/content/recipes';
import { CHAPTERS } from './content/chapters';
import type { Regulars } from './state';

/** The recipes that the regulars' next chapters ask for. */
export function recipesWanted({ chaptersRead }: Regulars): RecipeId[] {
  return CHARACTER_IDS.flatMap((who) => {
    const request = CHAPTERS[who][chaptersRead[who] ?? 0]?.request;
    return request && 'recipe' in request ? [request.recipe] : [];
  });
}
