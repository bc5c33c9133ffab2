import type { BookView } from '../../../shared/recipes/book/view';
import { MOST_OPEN_RIDDLES } from '../../../shared/recipes/content/batches';
import { INGREDIENT_IDS, type IngredientId } from '../../../shared/recipes/content/ingredients';
import { imageUrl } from '../../art/drawing';
import { drawDoodle } from '../../art/recipes/book-trimmings';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { showWhenSeen } from '../../ui/pictures';
import { say } from '../../ui/say';
import type { Draft } from './draft';
import { soonestFirst } from './entries';
import { createIngredient } from './ingredient';
import { riddleRow, type RiddleOnPage } from './riddle';
import './riddles.css';
import html from './riddles.html?raw';

const MOST_WANTS_LISTED = 4;

/** The left page: the open riddles, or else what would bring one. */
export function mountRiddles(spread: HTMLElement): (view: BookView, draft: Draft) => void {
  const page = spread.appendChild(stamp(html));
  const list = part(page, '.riddles');
  const none = part(page, '.riddles__none');
  const why = part(page, '.riddles__why');
  const method = part(page, '.riddles__method');
  const showRiddles = keyedList<RiddleOnPage>(list, ({ recipe }) => recipe, riddleRow);
  const showWants = keyedList<IngredientId>(
    part(page, '.riddles__wants'),
    (id) => id,
    (id) => ({ element: createIngredient('li', id, false), update() {} }),
  );
  showWhenSeen(part(page, '.riddles__doodle', HTMLImageElement), () => imageUrl(drawDoodle()));

  return ({ riddles, ingredients, waiting }, draft) => {
    showRiddles(riddles.map((riddle) => ({ ...riddle, owned: ingredients, draft })));
    setShown(list, riddles.length > 0);
    setShown(method, riddles.length > 0 && riddles.length < MOST_OPEN_RIDDLES);
    setShown(none, riddles.length === 0);
    if (riddles.length > 0) return;
    setText(
      why,
      waiting.length > 0
        ? say(
            'That is all I can remember from this larder. One sniff of any of these, and more would come back to me.',
          )
        : say('That is every one. Forty years, and it all fits in a book. Thank you for writing it down.'),
    );
    const bringsARiddle = (id: IngredientId) =>
      waiting.some(({ missing }) => missing.every((one) => one === id));
    showWants(soonestFirst(INGREDIENT_IDS.filter(bringsARiddle)).slice(0, MOST_WANTS_LISTED));
  };
}
