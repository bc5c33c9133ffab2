import type { SiteId } from '../../../shared/branches/content/sites';
import { drawStillShop, type Shop } from '../../art/branches/still';
import { ROOM } from '../../art/kitchen/room';
import { mountPainting } from '../../kitchen/painting/painting';
import './snapshot.css';

/** A picture of the inside of a shop. It is taken once, so the shop in play is not repainted at each purchase. */
export function mountSnapshot(frame: HTMLElement): (site: SiteId, shop: Shop) => void {
  const paint = mountPainting<string>(frame, ROOM, String);
  let wanted: SiteId | undefined;
  frame.classList.add('snapshot', 'artwork');

  async function take(site: SiteId, shop: Shop): Promise<void> {
    wanted = site;
    const picture = await drawStillShop(site, shop);
    if (wanted === site) paint(picture);
  }

  return (site, shop) => {
    if (site !== wanted) void take(site, shop);
  };
}
