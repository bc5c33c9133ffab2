import type { Scenery } from '../../../shared/game/scenery';
import type { ScreenRequest } from '../../../shared/game/system-screens';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import type { Arrangement } from '../../../shared/recipes/window/state';
import { asList, msg, type Phrase } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawBookNook, drawLittleWindow, type TestKitchen } from '../../art/kitchen/shop-counter';
import { drawShedDoor, type ShedDoor } from '../../art/wagers/shed-door';
import { onPress, part, setShown, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import { mountMiniature } from '../painting/miniature';
import '../parts/offer-badge.css';
import './doors.css';
import html from './doors.html?raw';

const BOOK_NAMES: Record<TestKitchen, Phrase> = {
  idle: msg('Recipe book'),
  baking: msg('Recipe book: a test batch is baking'),
  toTaste: msg('Recipe book: a test batch is ready to taste'),
};

const SHED_NOTES = { running: msg('A wager is under way.'), won: msg('Fred is waiting to pay up.') };

/** The counter across the front of the bakery, which holds the ways into the recipe book, the shop window and Fred's shed. */
export function mountDoors(
  root: HTMLElement,
  openScreen: (request: ScreenRequest) => void,
): (scenery: Scenery) => void {
  const doors = root.appendChild(stamp(html));
  const book = part(doors, '.doors__door--book');
  const shopWindow = part(doors, '.doors__door--window');
  const shed = part(doors, '.doors__door--shed');
  const paintBook = mountMiniature(part(book, 'img', HTMLImageElement));
  const paintShed = mountMiniature(part(shed, 'img', HTMLImageElement));
  onPress(shed, () => openScreen({ screen: 'wagers' }));
  onPress(book, () => openScreen({ screen: 'recipeBook' }));
  onPress(shopWindow, () => openScreen({ screen: 'shopWindow' }));

  const showBook = whenChanged((state: TestKitchen) => {
    book.ariaLabel = say(BOOK_NAMES[state]);
    paintBook(() => drawBookNook(state));
    setShown(part(book, '.doors__badge'), state === 'toTaste');
  });
  const showWindow = whenChanged((stands: Arrangement) => {
    const picture = part(shopWindow, 'img', HTMLImageElement);
    const names = stands.map((id) => (id ? RECIPES[id].name : msg('an empty stand')));
    shopWindow.ariaDescription = say(asList(names, 'and'));
    // A recipe's gradients are beyond the brush.
    picture.src = imageUrl(drawLittleWindow(stands.map((id) => id && RECIPES[id].donut)));
  });
  const showShed = whenChanged((state: ShedDoor) => {
    shed.ariaDescription = state === 'idle' ? null : say(SHED_NOTES[state]);
    paintShed(() => drawShedDoor(state));
    setShown(part(shed, '.doors__badge'), state === 'won');
  });
  shed.ariaLabel = say('Wagers');

  return ({ recipes, wagers }) => {
    if (!recipes) return;
    const { found, baking, toTaste, window } = recipes;
    doors.classList.toggle('doors--three', wagers !== null);
    setShown(shed, wagers !== null);
    if (wagers) showShed(wagers.phase === 'running' || wagers.phase === 'won' ? wagers.phase : 'idle');
    if (toTaste > 0) showBook('toTaste');
    else showBook(baking > 0 ? 'baking' : 'idle');
    setShown(shopWindow, found > 0);
    if (found > 0) showWindow(window);
  };
}
