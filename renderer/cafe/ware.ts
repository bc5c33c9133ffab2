import type { CafeAction } from '../../shared/cafe/actions';
import type { Ware } from '../../shared/cafe/content/shop';
import { imageUrl } from '../art/drawing';
import { onPress, part, setAttribute, setEnabled, setText, stamp } from '../ui/dom';
import type { Row } from '../ui/keyed-list';
import { showPrice } from '../ui/numbers';
import './ware.css';
import html from './ware.html?raw';

export interface Offer extends Ware {
  effect: string;
  draw: () => string;
  standing: 'affordable' | 'dear' | 'locked' | 'owned' | 'wearable' | 'worn';
  action: CafeAction;
}

const LABELS = { locked: 'Double tray first', owned: 'Yours', wearable: 'Wear', worn: 'Wearing' };

/** One card in the Café's shop. */
export function createWare(first: Offer, send: (action: CafeAction) => void): Row<Offer> {
  const element = stamp(html);
  const button = part(element, '.ware__button');
  let offer = first;
  part(element, '.ware__picture', HTMLImageElement).src = imageUrl(offer.draw());
  for (const field of ['name', 'effect', 'description'] as const)
    setText(part(element, `.ware__${field}`), offer[field]);
  onPress(button, () => send(offer.action));

  return {
    element,
    update(latest) {
      const { name, price, standing } = latest;
      const owned = standing === 'owned' || standing === 'wearable' || standing === 'worn';
      offer = latest;
      const label =
        standing === 'affordable' || standing === 'dear'
          ? `${showPrice(price, standing === 'affordable')} coins`
          : LABELS[standing];
      element.classList.toggle('ware--owned', owned);
      setText(button, label);
      setAttribute(button, 'aria-label', `${name}: ${label}`);
      setEnabled(button, standing === 'affordable' || standing === 'wearable');
    },
  };
}
