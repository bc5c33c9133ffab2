import type { ScreenRequest } from '../../../shared/game/system-screens';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import type { RecipesScenery } from '../../../shared/recipes/scenery';
import type { Arrangement } from '../../../shared/recipes/window/state';
import { asList, msg, type Phrase } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawBookNook, drawLittleWindow, type TestKitchen } from '../../art/kitchen/shop-counter';
import { onPress, part, setShown, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import '../parts/offer-badge.css';
import { whenChanged } from '../parts/when-changed';
import './doors.css';
import html from './doors.html?raw';

const BOOK_NAMES: Record<TestKitchen, Phrase> = {
  idle: msg('Recipe book'),
  baking: msg('Recipe book: a test batch is baking'),
  toTaste: msg('Recipe book: a test batch is ready to taste'),
};

/** The counter across the front of the bakery, which holds the ways into the recipe book and the shop window. */
export function mountDoors(
  root: HTMLElement,
  openScreen: (request: ScreenRequest) => void,
): (recipes: RecipesScenery) => void {
  const doors = root.appendChild(stamp(html));
  const book = part(doors, '.doors__door--book');
  const shopWindow = part(doors, '.doors__door--window');
  onPress(book, () => openScreen({ screen: 'recipeBook' }));
  onPress(shopWindow, () => openScreen({ screen: 'shopWindow' }));

  const showBook = whenChanged((state: TestKitchen) => {
    book.ariaLabel = say(BOOK_NAMES[state]);
    part(book, 'img', HTMLImageElement).src = imageUrl(drawBookNook(state));
    setShown(part(book, '.doors__badge'), state === 'toTaste');
  });
  const showWindow = whenChanged((stands: Arrangement) => {
    const picture = part(shopWindow, 'img', HTMLImageElement);
    const names = stands.map((id) => (id ? RECIPES[id].name : msg('an empty stand')));
    shopWindow.ariaDescription = say(asList(names, 'and'));
    picture.src = imageUrl(drawLittleWindow(stands.map((id) => id && RECIPES[id].donut)));
  });

  return ({ found, baking, toTaste, window }) => {
    if (toTaste > 0) showBook('toTaste');
    else showBook(baking > 0 ? 'baking' : 'idle');
    setShown(shopWindow, found > 0);
    if (found > 0) showWindow(window);
  };
}
