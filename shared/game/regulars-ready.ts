import { CHARACTER_IDS, CHARACTERS, type CharacterId } from '../cafe/content/characters';
import { RECIPES, type RecipeId } from '../recipes/content/recipes';
import { fitted } from '../recipes/window/state';
import { isNew, timeUntilTurn } from '../recipes/window/turns';
import { withSuitableHomes } from '../regulars/homes/previews';
import { isChapterReady } from '../regulars/requests';
import { viewRequest, type RequestView } from '../regulars/view';
import { msg } from '../text/phrase';
import { recipesContext, regularsContext } from './context';
import { ignoreEvents } from './events';
import { neighbourhoodOf } from './neighbourhood';
import type { ReadyItem } from './ready';
import type { Career } from './state';

/** One item for all the chapters to be read, and one for the first request that could be met this minute. */
export function checkRegulars(career: Career): ReadyItem[] {
  const { regulars } = career;
  if (!regulars) return [];
  const context = regularsContext(career, ignoreEvents);
  const tellers = CHARACTER_IDS.filter((who) => isChapterReady(regulars, who, context));
  const requests = CHARACTER_IDS.flatMap((who) =>
    requestItem(career, who, viewRequest(regulars, who, context)),
  );
  return [...chaptersItem(tellers), ...requests.slice(0, 1)];
}

function chaptersItem([who, ...others]: CharacterId[]): ReadyItem[] {
  if (!who) return [];
  const text = msg(
    '{others, plural, =0 {{name} has a story to tell.} one {{name} and # other have stories to tell.} other {{name} and # others have stories to tell.}}',
    { name: CHARACTERS[who].name, others: others.length },
  );
  return [{ id: 'chapters', place: 'cafe', opens: { screen: 'regulars', who }, text }];
}

function requestItem(career: Career, who: CharacterId, request: RequestView | null): ReadyItem[] {
  if (!request) return [];
  if (request.kind === 'home') {
    const text = msg('{name} is looking for a home, and your Town has one that would suit.', {
      name: CHARACTERS[who].name,
    });
    return request.step === 'home' && hasSuitableHome(career, who)
      ? [{ id: 'request', place: 'town', text }]
      : [];
  }
  const names = { name: CHARACTERS[who].name, recipe: RECIPES[request.recipe].name };
  if (request.step === 'special') {
    const text = msg('{name} would like {recipe} to be the special.', names);
    return [{ id: 'request', place: 'cafe', opens: { screen: 'special' }, text }];
  }
  if (request.step === 'window' && canShowNow(career, request.recipe)) {
    const text = msg('{name} would like to see {recipe} in the shop window.', names);
    return [{ id: 'request', place: 'kitchen', opens: { screen: 'shopWindow' }, text }];
  }
  return [];
}

function hasSuitableHome({ regulars, town }: Career, who: CharacterId): boolean {
  return regulars !== null && withSuitableHomes(regulars, neighbourhoodOf(town)).includes(who);
}

function canShowNow(career: Career, recipe: RecipeId): boolean {
  const { recipes } = career;
  return (
    recipes !== null &&
    (isNew(recipes, recipe) ||
      fitted(recipes.window.onShow, recipes.found).includes(null) ||
      timeUntilTurn(recipes, recipesContext(career, ignoreEvents)) === 0)
  );
}
