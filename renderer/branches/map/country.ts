import { SITE_IDS, type SiteId } from '../../../shared/branches/content/sites';
import type { MapView } from '../../../shared/branches/view';
import { COUNTRY, drawCountry, drawWay, SITE_SPOTS } from '../../art/branches/map/country';
import { imageUrl } from '../../art/drawing';
import { create } from '../../ui/dom';
import { createPicture, setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { mountTabs } from '../../ui/tabs';
import { whenChanged } from '../../ui/when-changed';
import { mountSheet } from '../parts/sheet';
import './country.css';
import { createMarker } from './marker';
import { hereIn, siteIn } from './sites';

/** The map itself. Each shop on it is a tab. */
export function mountCountry(
  root: HTMLElement,
  choose: (site: SiteId) => void,
): (view: MapView, chosen: SiteId) => void {
  const sheet = mountSheet(root.appendChild(create('div', 'spread__picture')), COUNTRY, drawCountry());
  const way = sheet.element.appendChild(createPicture('country__way'));
  const list = sheet.element.appendChild(create('div', 'country__shops'));
  list.role = 'tablist';
  list.ariaLabel = say('Places on the map');
  const markers = SITE_IDS.map((site) => {
    const { element, update } = createMarker(site);
    sheet.pin(list.appendChild(element), SITE_SPOTS[site]);
    return update;
  });
  const showTab = mountTabs(list, (name) => choose(SITE_IDS.find((site) => site === name) ?? 'home'));
  const showWay = whenChanged((legs: Parameters<typeof drawWay>) =>
    setPicture(way, imageUrl(drawWay(...legs))),
  );

  return (view, chosen) => {
    const { opening, isHere } = siteIn(view, chosen);
    for (const update of markers) update(view, chosen);
    showTab(chosen);
    showWay([view.journey, hereIn(view), opening && !isHere ? chosen : null]);
  };
}
