import type { ReadyItem } from '../../shared/game/ready';
import { msgFor } from '../../shared/text/phrase';
import { ICONS } from '../art/icons';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../ui/dom';
import { setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import './placard.css';
import html from './placard.html?raw';

/** The sign on the front of the counter. It names one thing that is ready: the newest, until the player turns it. */
export function mountPlacard(
  root: HTMLElement,
  openGame: (item: string) => void,
): (items: ReadyItem[]) => void {
  const placard = root.appendChild(stamp(html));
  const sign = part(placard, '.placard__sign');
  const icon = part(placard, '.placard__icon', HTMLImageElement);
  const text = part(placard, '.placard__text');
  const next = part(placard, '.placard__next');
  let items: ReadyItem[] = [];
  let shown: ReadyItem | undefined;

  function show(item: ReadyItem | undefined): void {
    shown = item;
    setShown(placard, item !== undefined);
    if (!item) return;
    const words = say(item.text);
    setPicture(icon, ICONS[item.place]);
    setText(text, words);
    setAttribute(sign, 'title', words);

    const values = { number: items.indexOf(item) + 1, count: items.length };
    const place = say(msgFor('which of the signs is showing', '{number}/{count}', values));
    setShown(next, items.length > 1);
    setText(next, place);
    setAttribute(next, 'aria-label', say('{place}. Show the next thing that is ready', { place }));
  }

  onPress(sign, () => shown && openGame(shown.id));
  onPress(next, () => shown && show(items[(items.indexOf(shown) + 1) % items.length]));

  return (latest) => {
    const fresh = latest.find(({ id }) => !items.some((known) => known.id === id));
    items = latest;
    show(fresh ?? items.find(({ id }) => id === shown?.id) ?? items[0]);
  };
}
