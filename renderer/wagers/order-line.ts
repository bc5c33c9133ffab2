import { ITEMS } from '../../shared/kitchen/content/items';
import { asAmount, msg, withValues, type Phrase } from '../../shared/text/phrase';
import type { LineView } from '../../shared/wagers/view';
import { OBSTACLES } from '../../shared/wagers/words/terms';
import { onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../ui/dom';
import { itemUrl } from '../ui/items';
import { setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import { act } from './act';
import './order-line.css';
import html from './order-line.html?raw';
import { asShedTime } from './times';

/** `isFirst` is of those still to be bought. */
export type LineShown = LineView & { isFirst: boolean };

export function createOrderLine({ index: line }: LineShown) {
  const element = stamp(html);
  const find = (name: string) => part(element, `.order-line__${name}`);
  onPress(find('tool--fewer'), () => act({ type: 'change', line, by: -1 }));
  onPress(find('tool--more'), () => act({ type: 'change', line, by: 1 }));
  onPress(find('tool--strike'), () => act({ type: 'strikeOut', line }));
  onPress(find('tool--earlier'), () => {
    act({ type: 'moveEarlier', line });
    // The focus goes with the order, so that it can be moved again.
    element.previousElementSibling?.querySelector<HTMLElement>('.order-line__tool--earlier')?.focus();
  });

  function update(shown: LineShown): void {
    const { item, quantity, bought, done, cutShortBy } = shown;
    const name = say(withValues(ITEMS[item].counted, { count: done ? bought : quantity }));
    setPicture(part(element, '.order-line__picture', HTMLImageElement), itemUrl(item));
    setText(find('name'), name);
    setText(find('note'), done ? '' : say(noteOn(shown)));
    setShown(element, !done || bought > 0);
    setShown(find('tools'), !done);
    setAttribute(find('tools'), 'aria-label', name);
    setEnabled(find('tool--fewer'), quantity > Math.max(1, bought));
    setEnabled(find('tool--earlier'), !shown.isFirst);
    element.classList.toggle('order-line--done', done);
    element.classList.toggle('order-line--short', !done && cutShortBy !== null);
  }

  return { element, update };
}

function noteOn({ bought, willBuy, cutShortBy, at, rate }: LineView): Phrase {
  if (cutShortBy && willBuy === 0) return OBSTACLES[cutShortBy];
  if (cutShortBy) return msg('Only {count}: {reason}', { count: willBuy, reason: OBSTACLES[cutShortBy] });
  if (bought > 0) return msg('{count} bought, the rest by {time}', { count: bought, time: asShedTime(at) });
  return msg('By {time}, then {rate} a second', {
    time: asShedTime(at),
    rate: asAmount(rate, { brief: true }),
  });
}
