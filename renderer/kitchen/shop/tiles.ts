import type { UpgradeView } from '../../../shared/kitchen/views/types';
import { keyedList, type Row } from '../../ui/keyed-list';
import { upgradeNamed } from '../parts/upgrade-named';
import type { Send } from '../send';
import type { Fork } from './fork';
import { forkTile } from './fork-tile';
import { upgradeTile } from './upgrade';

/** What one tile sells: an upgrade, or the sides of a fork. */
type Wares = [UpgradeView] | Fork;

/** Keeps a tile in `tray` for each upgrade on sale. Rivals share one. */
export function mountTiles(tray: HTMLElement, send: Send): (offers: UpgradeView[]) => void {
  const showTiles = keyedList<Wares>(tray, ([{ id }]) => id, createTile);

  function createTile(wares: Wares): Row<Wares> {
    if (upgradeNamed(wares[0].id).rival) return forkTile(wares, send);
    const { element, update } = upgradeTile(wares[0], send);
    return { element, update: ([offer]) => update(offer) };
  }

  return (offers) => {
    const tiles = new Map<string, Fork>();
    for (const offer of offers) {
      const shared = tiles.get(upgradeNamed(offer.id).rival ?? offer.id);
      if (shared) shared.push(offer);
      else tiles.set(offer.id, [offer]);
    }
    showTiles([...tiles.values()]);
  };
}
