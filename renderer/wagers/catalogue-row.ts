import { ITEMS } from '../../shared/kitchen/content/items';
import { asDuration, msg, withValues, type Phrase } from '../../shared/text/phrase';
import type { OfferView } from '../../shared/wagers/view';
import { OBSTACLES } from '../../shared/wagers/words/terms';
import { onPress, part, setEnabled, setText, stamp } from '../ui/dom';
import { itemUrl } from '../ui/items';
import { asFraction, showPrice } from '../ui/numbers';
import { hangIcons } from '../ui/pictures';
import { say } from '../ui/say';
import { act } from './act';
import './catalogue-row.css';
import html from './catalogue-row.html?raw';

export function createCatalogueRow(first: OfferView) {
  const element = stamp(html);
  const find = (name: string) => part(element, `.catalogue-row__${name}`);
  const { item } = first;
  let { quantity } = first;
  part(element, '.catalogue-row__picture', HTMLImageElement).src = itemUrl(item);
  hangIcons(element);
  onPress(element, () => act({ type: 'order', item, quantity }));

  function update(offer: OfferView & { closed: boolean }): void {
    quantity = offer.quantity;
    setEnabled(element, !offer.closed && (offer.obstacle === null || offer.obstacle === 'won'));
    setText(find('name'), say(withValues(ITEMS[item].counted, { count: quantity })));
    setText(find('owned'), say('{count} owned', { count: offer.owned }));
    setText(find('figure'), showPrice(offer.price, false));
    setText(find('adds'), say(describeGain(offer)));
    find('adds').classList.toggle(
      'catalogue-row__adds--loss',
      offer.obstacle === null && offer.addsShare < 0,
    );
  }

  return { element, update };
}

function describeGain({ item, addsShare, paybackSeconds, obstacle }: OfferView): Phrase {
  if (obstacle) return OBSTACLES[obstacle];
  const percent = asFraction(Math.abs(addsShare) * 100, Math.abs(addsShare) < 0.1 ? 1 : 0);
  if (paybackSeconds !== null && addsShare < 0.001)
    return msg('Pays back in {time}', { time: asDuration(paybackSeconds) });
  if (paybackSeconds !== null)
    return msg('+{percent}% · pays back in {time}', { percent, time: asDuration(paybackSeconds) });
  if (addsShare < 0) return msg('The shed would make {percent}% less', { percent });
  return item === 'oven' ? msg('Makes room for Multipliers') : msg('Adds nothing by itself');
}
