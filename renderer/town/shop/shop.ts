import { msg, msgFor } from '../../../shared/text/phrase';
import { FAMILIES, type Family } from '../../../shared/town/content/building';
import { BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import type { Need, ShopCard } from '../../../shared/town/shop';
import { describeNeeds } from '../../../shared/town/words/needs';
import { create, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { liveDialog } from '../../ui/live-dialog';
import { say } from '../../ui/say';
import { hangSigns } from '../pictures';
import type { Situation } from '../mode';
import { noRoom, showCoins } from '../words';
import { createShopCard } from './shop-card';
import './shop.css';
import html from './shop.html?raw';

const HOW_TO_CHOOSE = msg('Click a building’s picture to choose it, or drag it onto the map.');

/** `choose` is given the pointer's event when a card is dragged out rather than chosen. */
export function openShop(choose: (type: BuildingType, drag?: PointerEvent) => void) {
  return liveDialog<Situation>(
    { title: say(msgFor('for buildings', 'Shop')), body: hangSigns(stamp(html)), size: 'large' },
    (body, close) => {
      const find = (name: string) => part(body, `.town-shop__${name}`);
      let family: Family | 'all' = 'all';
      let cards: ShopCard[] = [];

      const drawCards = keyedList<ShopCard>(
        find('cards'),
        ({ type }) => type,
        ({ type }) =>
          createShopCard(type, (drag) => {
            close();
            choose(type, drag);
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

      // Tab stops at every keyword; the arrows go straight from card to card.
      body.addEventListener('keydown', ({ key, target }) => {
        const buttons = [...body.querySelectorAll<HTMLElement>('.shop-card__choose')];
        const index = buttons.findIndex((button) => button === target);
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (step && index >= 0) buttons[index + step]?.focus();
      });

      function draw(): void {
        const families = new Set(cards.map(({ type }) => BUILDINGS[type].family));
        drawFamilies(families.size > 1 ? ['all', ...families] : []);
        setText(find('way'), say(family === 'all' ? HOW_TO_CHOOSE : FAMILIES[family].way));
        const shown = cards.filter(({ type }) => family === 'all' || BUILDINGS[type].family === family);
        // The newest come first, and what is still to come last.
        const isLocked = ({ status }: ShopCard) => status === 'locked';
        drawCards([...shown.filter((card) => !isLocked(card)).reverse(), ...shown.filter(isLocked)]);
      }

      return ({ view }) => {
        cards = view.shop;
        draw();
        setText(find('coins'), showCoins(view.coins));
        setText(find('no-room'), view.emptyLots === 0 ? noRoom(view) : '');
        setShown(find('hints'), view.shopHints.length > 0);
        setText(find('hints'), describeHints(view.shopHints));
      };
    },
  );
}

function describeHints(hints: Need[][]): string {
  if (hints.length === 0) return '';
  const needs = hints
    .map(describeNeeds)
    .reduce((earlier, next) => msgFor('a list of things to aim for', '{earlier}; {next}', { earlier, next }));
  return say('More will turn up once you have: {needs}.', { needs });
}
