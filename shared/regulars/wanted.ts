import { CHARACTER_IDS, type CharacterId } from '../cafe/content/characters';
import type { RecipeId } from '../recipes/content/recipes';
import { friendshipLacking, nextChapter } from './progress';
import type { Regulars } from './state';

interface RecipeRequest {
  who: CharacterId;
  recipe: RecipeId;
}

/** The recipes that the regulars' next chapters ask for, the nearest chapter's first. */
export function recipesWanted(regulars: Regulars): RecipeId[] {
  return [...CHARACTER_IDS]
    .sort((a, b) => friendshipLacking(regulars, a) - friendshipLacking(regulars, b))
    .flatMap((who) => {
      const request = nextChapter(regulars, who)?.request;
      return request && 'recipe' in request ? [request.recipe] : [];
    });
}

/** Who is asking to see which recipe in the shop window. */
export function windowRequests(regulars: Regulars): RecipeRequest[] {
  return CHARACTER_IDS.flatMap((who) => {
    const request = nextChapter(regulars, who)?.request;
    return request?.kind === 'window' ? [{ who, recipe: request.recipe }] : [];
  });
}

/** Who is still waiting for which recipe to be the special. */
export function specialRequests(regulars: Regulars): RecipeRequest[] {
  return CHARACTER_IDS.flatMap((who) => {
    const request = nextChapter(regulars, who)?.request;
    const isOpen = request?.kind === 'special' && !regulars.requestsMet.includes(who);
    return isOpen ? [{ who, recipe: request.recipe }] : [];
  });
}
