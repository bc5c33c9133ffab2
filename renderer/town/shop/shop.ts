import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { FAMILIES, type Family } from '../../../shared/town/content/building';
import { BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import type { Replacement } from '../../../shared/town/replacements';
import type { TownView } from '../../../shared/town/view';
import type { BuildingView } from '../../../shared/town/views/buildings';
import { lotName } from '../../../shared/town/words/lots';
import { create, isTextField, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { liveDialog } from '../../ui/live-dialog';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import { exactly, search } from '../../ui/matching';
import { termsOfCard } from '../find/terms';
import type { Situation } from '../mode';
import { walkWithArrows } from '../parts/arrows';
import { hangSigns } from '../pictures';
import { repeatedQuestion } from '../questions';
import { noRoom, showCoins } from '../words';
import { mountHints } from './hints';
import { createShopCard, type Offer } from './shop-card';
import './shop.css';
import html from './shop.html?raw';

const HOW_TO_CHOOSE = msg('Click a building’s picture to choose it, or drag it onto the map.');
const HOW_TO_REPLACE = msg('The most prestige comes first. You will see all that changes before you pay.');

/** `choose` is given the pointer's event when a card is dragged out rather than chosen. With `old`, the choice is of its replacement. */
export function openShop(
  controls: Controls,
  choose: (type: BuildingType, drag?: PointerEvent) => void,
  old?: BuildingView,
) {
  return liveDialog<Situation>(
    { title: say(titleFor(old)), body: hangSigns(stamp(html)), size: 'large' },
    (body, close) => {
      const find = (name: string) => part(body, `.town-shop__${name}`);
      const searchBox = part(body, '.town-shop__search', HTMLInputElement);
      const askReplacements = repeatedQuestion<{ type: 'replacements'; id: number }>(draw);
      const drawHints = mountHints(find('hints'));
      let family: Family | 'all' = 'all';
      let view: TownView;
      let isWaiting = false;
      let choosesOnceRated = false;

      const drawCards = keyedList<Offer>(
        find('cards'),
        ({ type }) => type,
        ({ type }) =>
          createShopCard(type, {
            choose(drag) {
              close();
              choose(type, drag);
            },
            showOwned() {
              close();
              controls.find(exactly(say(BUILDINGS[type].name)));
            },
          }),
      );
      const drawFamilies = keyedList<Family | 'all'>(find('families'), String, (name) => {
        const element = create(
          'button',
          'button button--small',
          say(name === 'all' ? msgFor('families of buildings', 'All') : FAMILIES[name].name),
        );
        onPress(element, () => {
          family = name;
          draw();
        });
        return { element, update: () => setAttribute(element, 'aria-pressed', family === name) };
      });

      searchBox.autofocus = old !== undefined;
      searchBox.addEventListener('input', () => {
        choosesOnceRated = false;
        draw();
      });
      // Tab stops at every keyword; the arrows go straight from card to card.
      walkWithArrows(body, '.shop-card__choose', searchBox);
      body.addEventListener('keydown', (event) => {
        const { key, target, ctrlKey, metaKey } = event;
        // A letter typed anywhere in the shop is meant for its search.
        if (/^\p{Letter}$/u.test(key) && !ctrlKey && !metaKey && !isTextField(target)) searchBox.focus();
        if (key !== 'Enter' || target !== searchBox) return;
        // Or the same press would go on to whatever has the focus next.
        event.preventDefault();
        if (searchBox.value.trim()) chooseFirst();
      });

      function chooseFirst(): void {
        choosesOnceRated = isWaiting;
        body.querySelector<HTMLElement>('.shop-card__choose')?.click();
      }

      function draw(): void {
        const replacements = askReplacements(
          old ? { type: 'replacements', id: old.id } : null,
          view.revision,
        );
        const offers = offersOf(view, old, replacements ?? []);
        const families = new Set(offers.map(({ type }) => BUILDINGS[type].family));
        drawFamilies(families.size > 1 ? ['all', ...families] : []);
        setText(
          find('way'),
          say(family === 'all' ? (old ? HOW_TO_REPLACE : HOW_TO_CHOOSE) : FAMILIES[family].way),
        );
        const shown = offers.filter(({ type }) => family === 'all' || BUILDINGS[type].family === family);
        const found = search(inOrder(shown), searchBox.value, termsOfCard);
        // Or the cards would change places under the pointer when their figures came.
        isWaiting = old !== undefined && replacements === null;
        drawCards(isWaiting ? [] : found);
        setShown(find('waiting'), isWaiting);
        setShown(find('nothing'), found.length === 0);
        if (choosesOnceRated && body.checkVisibility()) chooseFirst();
      }

      return (situation) => {
        view = situation.view;
        draw();
        setText(find('coins'), showCoins(view.coins));
        setText(find('no-room'), view.emptyLots === 0 && !old ? noRoom(view) : '');
        setShown(find('hidden'), view.shopHints.length > 0);
        drawHints(view.shopHints);
      };
    },
  );
}

function titleFor(old: BuildingView | undefined): Phrase {
  if (!old) return msgFor('for buildings', 'Shop');
  return msg('Replace the {building} on {lot}', { building: BUILDINGS[old.type].name, lot: lotName(old) });
}

/** The best replacement comes first, or else the newest card. What is still to come is last. */
function inOrder(offers: Offer[]): Offer[] {
  const isLocked = ({ status }: Offer) => status === 'locked';
  const gainOf = ({ replacement }: Offer) => replacement?.gain ?? 0;
  const onSale = offers.filter((offer) => !isLocked(offer)).reverse();
  return [...onSale.sort((first, second) => gainOf(second) - gainOf(first)), ...offers.filter(isLocked)];
}

/** The old building's sale goes towards the price of a replacement. */
function offersOf(
  { shop, coins }: TownView,
  old: BuildingView | undefined,
  replacements: Replacement[],
): Offer[] {
  return shop
    .filter(({ type }) => type !== old?.type)
    .map((card) => {
      const replacement = replacements.find(({ type }) => type === card.type);
      const isWithinReach = replacement && coins + replacement.coins >= 0;
      return {
        ...card,
        status: isWithinReach ? 'ready' : card.status,
        replacement,
      };
    });
}
