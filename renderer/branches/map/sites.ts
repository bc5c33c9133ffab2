import type { SiteId } from '../../../shared/branches/content/sites';
import type { MapView, SiteView } from '../../../shared/branches/view';

export function siteIn({ sites }: MapView, id: SiteId): SiteView {
  const found = sites.find(({ site }) => site === id);
  if (!found) throw new Error(`The map has no "${id}"`);
  return found;
}

export function hereIn({ sites }: MapView): SiteId {
  return sites.find(({ isHere }) => isHere)?.site ?? 'home';
}
