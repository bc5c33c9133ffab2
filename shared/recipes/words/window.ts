import { describeBenefit } from '../../game/words/benefits';
import { asSentences, msg, type Phrase } from '../../text/phrase';
import type { RecipeId } from '../content/recipes';
import { RECIPES_TO_A_PAGE, WINDOW_EFFECTS, type Look } from '../content/window-effects';

/** What a recipe does while it is on show. */
export function describeRecipe(id: RecipeId): Phrase {
  const { looksFor, mimics, ...effects } = WINDOW_EFFECTS[id];
  const does = describeBenefit(effects);
  return asSentences(
    mimics && msg('It does whatever the recipe on its left does.'),
    looksFor ? describeLook(looksFor, does) : does,
  );
}

function describeLook(look: Look, effect: Phrase): Phrase {
  switch (look) {
    case 'strangers':
      return msg('If it shares no ingredient with a recipe beside it: {effect}', { effect });
    case 'end':
      return msg('On the first or last stand: {effect}', { effect });
    case 'middle':
      return msg('With a recipe on each side: {effect}', { effect });
    case 'sharedParts':
      return msg('For every ingredient shared with a recipe beside it: {effect}', { effect });
    case 'glazes':
      return msg('For every different glaze on show: {effect}', { effect });
    case 'sets':
      return msg('For every set on show: {effect}', { effect });
    case 'pages':
      return msg('For every {count, plural, one {recipe} other {# recipes}} found: {effect}', {
        count: RECIPES_TO_A_PAGE,
        effect,
      });
  }
}
