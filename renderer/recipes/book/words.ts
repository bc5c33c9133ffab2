import { INGREDIENTS, type Donut } from '../../../shared/recipes/content/ingredients';
import { RECIPE_IDS, type RecipeId } from '../../../shared/recipes/content/recipes';
import { describeRecipe } from '../../../shared/recipes/words/window';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';

/** A recipe goes by its number until it is found, since its name would be a clue. */
export function numberOf(recipe: RecipeId): Phrase {
  return msgFor('a recipe’s place in the book', 'No. {number}', { number: RECIPE_IDS.indexOf(recipe) + 1 });
}

export function nameDonut({ dough, glaze, topping }: Donut): Phrase {
  return msgFor('the parts of a donut', '{dough}, {glaze}, {topping}', {
    dough: INGREDIENTS[dough].name,
    glaze: INGREDIENTS[glaze].name,
    topping: INGREDIENTS[topping].name,
  });
}

export function effectOf(recipe: RecipeId): Phrase {
  return msg('In the shop window: {effect}', { effect: describeRecipe(recipe) });
}
