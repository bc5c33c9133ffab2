import { CHARACTERS, type CharacterId } from '../../../shared/cafe/content/characters';
import type { Opinion } from '../../../shared/cafe/tastes';
import type { SpecialView } from '../../../shared/cafe/views/special';
import { INGREDIENTS, type IngredientId } from '../../../shared/recipes/content/ingredients';
import { RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { asList, asSentences, msg, type Phrase } from '../../../shared/text/phrase';

function listIngredients(ids: readonly IngredientId[]): Phrase {
  return asList(
    ids.map((id) => INGREDIENTS[id].name),
    'and',
  );
}

export function nameOf(recipe: RecipeId | null): Phrase {
  return recipe ? RECIPES[recipe].name : msg('No special');
}

export function describeParts(recipe: RecipeId | null): Phrase {
  return recipe ? listIngredients(Object.values(RECIPES[recipe].donut)) : msg('Only the usual menu');
}

export function describeUntried(untried: readonly IngredientId[]): Phrase {
  return msg('Not everybody has tried {ingredients} yet.', { ingredients: listIngredients(untried) });
}

export function describeOutlook(view: SpecialView): Phrase {
  const { special, choices, hasManager, managerPay, waitsForNextShift } = view;
  const chosen = choices.find(({ recipe }) => recipe === special);
  const pay = chosen?.managerPay ?? managerPay;
  return asSentences(
    !chosen && msg('Pick one from the board. You can change it whenever you like.'),
    hasManager && msg('Marzipan’s next shift pays {pay, plural, one {# coin} other {# coins}}.', { pay }),
    chosen !== undefined && chosen.untried.length > 0 && describeUntried(chosen.untried),
    waitsForNextShift && msg('Your own shift keeps the menu that it began with.'),
  );
}

export function describeOpinion(who: CharacterId, opinion: Opinion): Phrase {
  const { name } = CHARACTERS[who];
  switch (opinion) {
    case 'loves':
      return msg('{name} loves it.', { name });
    case 'likes':
      return msg('{name} likes it.', { name });
    case 'indifferent':
      return msg('{name} does not mind it.', { name });
    case 'dislikes':
      return msg('{name} dislikes it.', { name });
  }
}

export function describeRequest(askedBy: readonly CharacterId[]): Phrase {
  return msg('Wanted by {names}', {
    names: asList(
      askedBy.map((who) => CHARACTERS[who].name),
      'and',
    ),
  });
}
