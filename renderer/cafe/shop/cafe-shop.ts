import type { CafeAction } from '../../../shared/cafe/actions';
import type { OfferView, ShopView } from '../../../shared/cafe/views/shop';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { createDialog } from '../../ui/dialog';
import { part, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { mountTabs } from '../../ui/tabs';
import './cafe-shop.css';
import html from './cafe-shop.html?raw';
import { createWare } from './ware';

export function mountCafeShop(send: (action: CafeAction) => void) {
  const body = stamp(html);
  const dialog = createDialog(say('Café shop'), body, 'large');
  mountTabs(part(body, '.tabs'));
  const shelf = (id: string) =>
    keyedList<OfferView>(
      part(body, id),
      ({ ware }) => ware,
      (offer) => createWare(offer, send),
    );
  const showGear = shelf('#cafe-shop-gear');
  const showFurniture = shelf('#cafe-shop-furniture');
  let latest: ShopView | undefined;

  function stock(shop: ShopView): void {
    showGear(shop.offers.filter(({ kind }) => kind !== 'furniture'));
    showFurniture(shop.offers.filter(({ kind }) => kind === 'furniture'));
    const purse = msg('You have {coins, plural, one {# coin} other {# coins}}.', { coins: shop.coins });
    setText(part(body, '.cafe-shop__purse'), say(asSentences(purse, describeComforts(shop))));
  }

  return {
    open: () => {
      if (latest) stock(latest);
      dialog.open();
    },

    update(shop: ShopView): void {
      latest = shop;
      if (dialog.element.open) stock(shop);
    },
  };
}

function describeComforts({ patiencePercent: patience, tipsPercent: tips }: ShopView): Phrase | null {
  if (patience > 0 && tips > 0)
    return msg('Your furniture adds {patience}% patience, and {tips}% of your pay in tips.', {
      patience,
      tips,
    });
  if (patience > 0) return msg('Your furniture adds {patience}% patience.', { patience });
  return tips > 0 ? msg('Your furniture adds {tips}% of your pay in tips.', { tips }) : null;
}
