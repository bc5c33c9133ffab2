import { meet } from '../../../shared/game/introductions';
import { INGREDIENT_IDS } from '../../../shared/recipes/content/ingredients';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { CHAPTERS } from '../../../shared/regulars/content/chapters';

/** Five stands with sets among them, two recipes still new, a saved arrangement, and a regular who asks to see one. */
export function fullWindow({ career }) {
  meet(career, 'recipes');
  meet(career, 'regulars');
  const { recipes, regulars } = career;
  recipes.ingredients = [...INGREDIENT_IDS];
  recipes.found = [...RECIPE_IDS];
  recipes.book.riddles = [];
  recipes.book.records.tasted = 70;
  Object.assign(recipes.window, {
    onShow: ['old-faithful', 'after-dinner', 'mud-pie', 'fireworks', 'sundown'],
    considered: RECIPE_IDS.slice(0, -2),
    saved: [['night-shift', 'lie-in', 'red-sky', 'nest-egg', 'milky-way'], null, null],
  });
  regulars.chaptersRead.constable = CHAPTERS.constable.findIndex(({ request }) => request?.kind === 'window');
}
