import { CHARACTER_IDS } from '../cafe/content/characters';
import type { RecipeId } from '../recipes/content/recipes';
import { friendshipLacking, nextChapter } from './progress';
import type { Regulars } from './state';

/** The recipes that the regulars' next chapters ask for, the nearest chapter's first. */
export function recipesWanted(regulars: Regulars): RecipeId[] {
  return [...CHARACTER_IDS]
    .sort((a, b) => friendshipLacking(regulars, a) - friendshipLacking(regulars, b))
    .flatMap((who) => {
      const request = nextChapter(regulars, who)?.request;
      return request && 'recipe' in request ? [request.recipe] : [];
    });
}
