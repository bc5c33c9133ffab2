import { formatList } from '../../shared/basics/format';
import type { CafeAction } from '../../shared/cafe/actions';
import { FURNITURE, FURNITURE_IDS, OUTFIT_IDS, OUTFITS, TRAYS } from '../../shared/cafe/content/shop';
import type { CafeView, MenuView } from '../../shared/cafe/view';
import { drawFurniture, drawOutfit, drawTray } from '../art/cafe/pictures';
import { createDialog } from '../ui/dialog';
import { part, setText, stamp } from '../ui/dom';
import { keyedList } from '../ui/keyed-list';
import { showAmount } from '../ui/numbers';
import { mountTabs } from '../ui/tabs';
import './cafe-shop.css';
import html from './cafe-shop.html?raw';
import { createWare, type Offer } from './ware';

export function mountCafeShop(send: (action: CafeAction) => void) {
  const body = stamp(html);
  const dialog = createDialog('Café shop', body, 'large');
  mountTabs(part(body, '.tabs'));
  const shelf = (id: string) =>
    keyedList<Offer>(
      part(body, id),
      ({ name }) => name,
      (offer) => createWare(offer, send),
    );
  const showGear = shelf('#cafe-shop-gear');
  const showFurniture = shelf('#cafe-shop-furniture');
  let stock = () => {};

  return {
    open: () => {
      stock();
      dialog.open();
    },

    /** Returns how many things the player can afford. */
    update(view: CafeView, menu: MenuView): number {
      const gear = [...trayOffers(view, menu), ...outfitOffers(view, menu)];
      const furniture = furnitureOffers(view, menu);
      stock = () => {
        showGear(gear);
        showFurniture(furniture);
        setText(
          part(body, '.cafe-shop__purse'),
          `You have ${showAmount(menu.coins)} coins. ${describeComforts(menu)}`,
        );
      };
      if (dialog.element.open) stock();
      return [...gear, ...furniture].filter(({ standing }) => standing === 'affordable').length;
    },
  };
}

function describeComforts({ patiencePercent, tipsPercent }: MenuView): string {
  const comforts = Object.entries({ patience: patiencePercent, tips: tipsPercent })
    .filter(([, percent]) => percent > 0)
    .map(([name, percent]) => `${percent}% ${name}`);
  return comforts.length > 0 ? `Your furniture adds ${formatList(comforts, 'and')}.` : '';
}

function forSale(price: number, { coins }: MenuView): Offer['standing'] {
  return coins >= price ? 'affordable' : 'dear';
}

function trayOffers({ traySize }: CafeView, menu: MenuView): Offer[] {
  return TRAYS.map((tray, index) => {
    const size = index + 2;
    return {
      ...tray,
      effect: `Holds ${size} dishes`,
      draw: () => drawTray(size),
      standing: size <= traySize ? 'owned' : size === traySize + 1 ? forSale(tray.price, menu) : 'locked',
      action: { type: 'buyTray' },
    };
  });
}

function outfitOffers(view: CafeView, menu: MenuView): Offer[] {
  return OUTFIT_IDS.map((outfit) => {
    const owned = menu.outfits.includes(outfit);
    return {
      ...OUTFITS[outfit],
      effect: 'Outfit',
      draw: () => drawOutfit(outfit),
      standing: outfit === view.outfit ? 'worn' : owned ? 'wearable' : forSale(OUTFITS[outfit].price, menu),
      action: { type: owned ? 'wearOutfit' : 'buyOutfit', outfit },
    };
  });
}

function furnitureOffers(view: CafeView, menu: MenuView): Offer[] {
  return FURNITURE_IDS.map((furniture) => {
    const piece = FURNITURE[furniture];
    return {
      ...piece,
      effect: `+${piece.percent}% ${piece.adds}`,
      draw: () => drawFurniture(furniture),
      standing: view.furniture.includes(furniture) ? 'owned' : forSale(piece.price, menu),
      action: { type: 'buyFurniture', furniture },
    };
  });
}
