import {
  FURNITURE,
  TRAYS,
  type FurnitureId,
  type OutfitId,
  type TrayId,
} from '../../../shared/cafe/content/shop';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { drawFurniture, drawOutfit, drawTray } from '../../art/cafe/pictures';

export type Ware =
  | { kind: 'tray'; ware: TrayId }
  | { kind: 'outfit'; ware: OutfitId }
  | { kind: 'furniture'; ware: FurnitureId };

export function drawWare({ kind, ware }: Ware): string {
  if (kind === 'tray') return drawTray(TRAYS[ware].holds);
  return kind === 'outfit' ? drawOutfit(ware) : drawFurniture(ware);
}

export function effectOf({ kind, ware }: Ware): Phrase {
  if (kind === 'outfit') return msgFor('a kind of ware', 'Outfit');
  if (kind === 'tray')
    return msg('Holds {dishes, plural, one {# dish} other {# dishes}}', { dishes: TRAYS[ware].holds });
  const { adds, percent } = FURNITURE[ware];
  return adds === 'tips'
    ? msg('+{percent}% of pay, in tips', { percent })
    : msg('+{percent}% patience', { percent });
}
