import type { CafeAction } from '../../../shared/cafe/actions';
import { WARES } from '../../../shared/cafe/content/shop';
import type { OfferView } from '../../../shared/cafe/views/shop';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { onPress, part, setAttribute, setEnabled, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { asPrice } from '../../ui/numbers';
import { say } from '../../ui/say';
import './ware.css';
import html from './ware.html?raw';
import { drawWare, effectOf } from './wares';

const LABELS = {
  locked: msg('Double tray first'),
  owned: msgFor('already bought', 'Yours'),
  wearable: msgFor('put on an outfit', 'Wear'),
  worn: msgFor('the outfit that is on', 'Wearing'),
};

/** One card in the Café's shop. */
export function createWare(first: OfferView, send: (action: CafeAction) => void): Row<OfferView> {
  const element = stamp(html);
  const button = part(element, '.ware__button');
  const { name, description } = WARES[first.ware];
  let offer = first;
  part(element, '.ware__picture', HTMLImageElement).src = imageUrl(drawWare(offer));
  setText(part(element, '.ware__name'), say(name));
  setText(part(element, '.ware__effect'), say(effectOf(offer)));
  setText(part(element, '.ware__description'), say(description));
  onPress(button, () => send(offer.action));

  return {
    element,
    update(latest) {
      offer = latest;
      const { status } = offer;
      const label = labelOf(offer);
      element.classList.toggle(
        'ware--owned',
        status === 'owned' || status === 'wearable' || status === 'worn',
      );
      setText(button, say(label));
      setAttribute(
        button,
        'aria-label',
        say(msgFor('a ware and its button', '{name}: {label}', { name, label })),
      );
      setEnabled(button, status === 'affordable' || status === 'wearable');
    },
  };
}

function labelOf({ ware, status }: OfferView): Phrase {
  if (status !== 'affordable' && status !== 'dear') return LABELS[status];
  const price = asPrice(WARES[ware].price, status === 'affordable');
  return msg('{price, plural, one {# coin} other {# coins}}', { price });
}
