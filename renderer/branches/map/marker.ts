import { SITE_NAMES, type SiteId } from '../../../shared/branches/content/sites';
import type { MapView, SiteView } from '../../../shared/branches/view';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { drawPlace } from '../../art/branches/map/places';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { fredUrl } from '../../ui/fred';
import { cachedPictures, setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { tokenUrl } from '../parts/pictures';
import './marker.css';
import html from './marker.html?raw';
import { siteIn } from './sites';

const placeUrl = cachedPictures(drawPlace);

/** A shop on the map, with its sign. */
export function createMarker(site: SiteId) {
  const element = stamp(html);
  const picture = (name: string) => part(element, `.marker__${name}`, HTMLImageElement);
  element.id = `marker-${site}`;
  element.dataset.tab = site;
  setPicture(picture('picture'), placeUrl(site));
  setPicture(picture('ribbon'), tokenUrl('ribbon'));
  setText(part(element, '.marker__name'), say(SITE_NAMES[site]));

  function update(view: MapView, chosen: SiteId): void {
    element.toggleAttribute('autofocus', site === chosen);
    const mine = siteIn(view, site);
    setText(part(element, '.marker__state'), say(describeState(mine, view)));
    setShown(picture('ribbon'), mine.ribbon !== null);
    setShown(picture('fred'), mine.isHere);
    if (mine.isHere) setPicture(picture('fred'), fredUrl('happy'));
    element.classList.toggle('marker--to-let', view.mayLeave && mine.opening !== null && !mine.shop);
  }

  return { element, update };
}

function describeState({ site, isHere, shop, opening }: SiteView, { journey, mayLeave }: MapView): Phrase {
  if (isHere) return msg('You are here');
  if (site === 'home') return msg('Where it began');
  if (shop) return msg('Branch {number}', { number: journey.indexOf(site) });
  if (!opening) return msgFor('a branch', 'Last of all');
  return mayLeave ? msgFor('a branch', 'Ready to open') : msgFor('a branch', 'After the ribbon');
}
