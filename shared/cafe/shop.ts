import { sumOf } from '../basics/lists';
import { spendCoins } from '../basics/purse';
import { Refusal } from '../basics/refusal';
import { FURNITURE, OUTFITS, TRAYS, type FurnitureId, type OutfitId, type Ware } from './content/shop';
import type { CafeContext } from './context';
import type { Cafe } from './state';

export function buyTray(cafe: Cafe, context: CafeContext): void {
  const tray = TRAYS[cafe.traySize - 1];
  if (!tray) throw new Refusal('You already have the biggest tray.');
  payFor(cafe, tray, context);
  cafe.traySize += 1;
}

export function buyOutfit(cafe: Cafe, outfit: OutfitId, context: CafeContext): void {
  if (cafe.outfits.includes(outfit)) throw new Refusal('That outfit is already yours.');
  payFor(cafe, OUTFITS[outfit], context);
  cafe.outfits.push(outfit);
  cafe.outfit = outfit;
}

export function wearOutfit(cafe: Cafe, outfit: OutfitId): void {
  if (!cafe.outfits.includes(outfit)) throw new Refusal('Buy that outfit before you wear it.');
  cafe.outfit = outfit;
}

export function buyFurniture(cafe: Cafe, furniture: FurnitureId, context: CafeContext): void {
  if (cafe.furniture.includes(furniture)) throw new Refusal('The café already has that.');
  payFor(cafe, FURNITURE[furniture], context);
  cafe.furniture.push(furniture);
}

export function furniturePercent(cafe: Cafe, adds: 'patience' | 'tips'): number {
  return sumOf(cafe.furniture, (id) => (FURNITURE[id].adds === adds ? FURNITURE[id].percent : 0));
}

function payFor(cafe: Cafe, ware: Ware, context: CafeContext): void {
  if (cafe.shift) throw new Refusal('Shopping will have to wait until the shift is over.');
  spendCoins(context.purse, ware.price);
  context.emit({ type: 'bought', ware: ware.name });
}
