import { sumOf } from '../basics/lists';
import { spendCoins } from '../basics/purse';
import { Refusal } from '../basics/refusal';
import { FURNITURE, OUTFITS, TRAYS, type FurnitureId, type OutfitId, type Ware } from './content/shop';
import type { CafeLinks } from './links';
import type { Cafe } from './state';

export function buyTray(cafe: Cafe, links: CafeLinks): void {
  const tray = TRAYS[cafe.traySize - 1];
  if (!tray) throw new Refusal('You already have the biggest tray.');
  payFor(cafe, tray, links);
  cafe.traySize += 1;
}

export function buyOutfit(cafe: Cafe, outfit: OutfitId, links: CafeLinks): void {
  if (cafe.outfits.includes(outfit)) throw new Refusal('That outfit is already yours.');
  payFor(cafe, OUTFITS[outfit], links);
  cafe.outfits.push(outfit);
  cafe.outfit = outfit;
}

export function wearOutfit(cafe: Cafe, outfit: OutfitId): void {
  if (!cafe.outfits.includes(outfit)) throw new Refusal('Buy that outfit before you wear it.');
  cafe.outfit = outfit;
}

export function buyFurniture(cafe: Cafe, furniture: FurnitureId, links: CafeLinks): void {
  if (cafe.furniture.includes(furniture)) throw new Refusal('The café already has that.');
  payFor(cafe, FURNITURE[furniture], links);
  cafe.furniture.push(furniture);
}

export function furniturePercent(cafe: Cafe, adds: 'patience' | 'tips'): number {
  return sumOf(cafe.furniture, (id) => (FURNITURE[id].adds === adds ? FURNITURE[id].percent : 0));
}

function payFor(cafe: Cafe, ware: Ware, links: CafeLinks): void {
  if (cafe.shift) throw new Refusal('Shopping will have to wait until the shift is over.');
  spendCoins(links.purse, ware.price);
  links.emit({ type: 'bought', ware: ware.name });
}
