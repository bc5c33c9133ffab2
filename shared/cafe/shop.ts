import { sumOf } from '../basics/lists';
import { spendCoins } from '../basics/purse';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import {
  FURNITURE,
  TRAY_IDS,
  TRAYS,
  WARES,
  type FurnitureId,
  type OutfitId,
  type TrayId,
  type WareId,
} from './content/shop';
import type { CafeContext } from './context';
import type { Cafe } from './state';

export function nextTray(cafe: Cafe): TrayId | undefined {
  return TRAY_IDS.find((tray) => TRAYS[tray].holds > cafe.traySize);
}

export function buyTray(cafe: Cafe, context: CafeContext): void {
  const tray = nextTray(cafe);
  if (!tray) throw new Refusal('biggestTray', msg('You already have the biggest tray.'));
  payFor(cafe, tray, context);
  cafe.traySize = TRAYS[tray].holds;
}

export function buyOutfit(cafe: Cafe, outfit: OutfitId, context: CafeContext): void {
  if (cafe.outfits.includes(outfit)) throw new Refusal('outfitOwned', msg('That outfit is already yours.'));
  payFor(cafe, outfit, context);
  cafe.outfits.push(outfit);
  cafe.outfit = outfit;
}

export function wearOutfit(cafe: Cafe, outfit: OutfitId): void {
  if (!cafe.outfits.includes(outfit))
    throw new Refusal('outfitNotOwned', msg('Buy that outfit before you wear it.'));
  cafe.outfit = outfit;
}

export function buyFurniture(cafe: Cafe, furniture: FurnitureId, context: CafeContext): void {
  if (cafe.furniture.includes(furniture))
    throw new Refusal('furnitureOwned', msg('The café already has that.'));
  payFor(cafe, furniture, context);
  cafe.furniture.push(furniture);
}

export function furniturePercent(cafe: Cafe, adds: 'patience' | 'tips'): number {
  return sumOf(cafe.furniture, (id) => (FURNITURE[id].adds === adds ? FURNITURE[id].percent : 0));
}

function payFor(cafe: Cafe, ware: WareId, context: CafeContext): void {
  if (cafe.shift) throw new Refusal('shopShut', msg('Shopping will have to wait until the shift is over.'));
  spendCoins(context.purse, WARES[ware].price);
  context.emit({ type: 'bought', ware });
}
