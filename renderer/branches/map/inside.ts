import type { SiteId } from '../../../shared/branches/content/sites';
import type { MapView } from '../../../shared/branches/view';
import { part, stamp } from '../../ui/dom';
import './inside.css';
import html from './inside.html?raw';
import { mountRecord } from './record';
import { siteIn } from './sites';
import { mountSnapshot } from './snapshot';

/** A shop that was left behind, at full size. */
export function mountInside(root: HTMLElement, site: SiteId): (view: MapView) => void {
  const page = root.appendChild(stamp(html));
  const showPicture = mountSnapshot(part(page, '.inside__picture'));
  const showRecord = mountRecord(part(page, '.inside__record'));
  return (view) => {
    const mine = siteIn(view, site);
    if (mine.shop) showPicture(site, mine.shop.kitchen);
    showRecord(mine);
  };
}
