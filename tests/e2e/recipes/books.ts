import { meet } from '../../../shared/game/introductions';
import { HOUR } from '../../../shared/basics/time';
import { RECIPE_IDS, RECIPES } from '../../../shared/recipes/content/recipes';

const donut = (dough, glaze, topping) => ({ dough, glaze, topping });

/** A book some weeks in: three riddles, two with notes; one batch that will solve a riddle, one that will not, and one baking. */
export function halfFilledBook({ career }) {
  meet(career, 'recipes');
  const { recipes } = career;
  recipes.ingredients.push('honey', 'petals', 'mint', 'blueberry', 'salt');
  recipes.found = RECIPE_IDS.slice(0, 21);
  recipes.book.records.tasted = 35;
  const tasted = [donut('cocoa', 'mint', 'nuts'), donut('raised', 'lemon', 'salt')];
  recipes.book.riddles = [
    { recipe: 'village-green', tasted },
    { recipe: 'cold-snap', tasted: tasted.slice(1) },
    { recipe: 'fireworks', tasted: [] },
  ];
  recipes.book.batches = [
    { donut: RECIPES.fireworks.donut, takes: HOUR, left: 0 },
    { donut: donut('cruller', 'honey', 'sprinkles'), takes: HOUR, left: 0 },
    { donut: donut('cruller', 'mint', 'petals'), takes: 4 * HOUR, left: 2.5 * HOUR },
  ];
}
