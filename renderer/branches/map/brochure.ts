import { BRANCHES, SITE_NAMES, type BranchId, type SiteId } from '../../../shared/branches/content/sites';
import type { MapView, SiteView } from '../../../shared/branches/view';
import { msg, type Phrase } from '../../../shared/text/phrase';
import { asQuotation } from '../../kitchen/parts/wording';
import { onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import './brochure.css';
import html from './brochure.html?raw';
import { mountParticulars } from './particular';
import { prospectsAt } from './prospects';
import { mountRecord } from './record';
import { siteIn } from './sites';
import { mountSnapshot } from './snapshot';

const HOME_LINE = msg('Forty years, and I could find every biscuit in it with my eyes shut.');

const TO_LET = { ovenLevel: 0, machines: {}, upgrades: [] };

interface Errands {
  askToOpen: (site: BranchId) => void;
  lookInside: (site: SiteId) => void;
}

/** Beside the map: what the chosen place would be like, or how it was left. */
export function mountBrochure(
  root: HTMLElement,
  { askToOpen, lookInside }: Errands,
): (view: MapView, site: SiteId) => void {
  const page = root.appendChild(stamp(html));
  const find = (name: string) => part(page, `.brochure__${name}`);
  const showPicture = mountSnapshot(find('picture'));
  const showProspects = mountParticulars(find('prospects'));
  const showRecord = mountRecord(find('record'));
  let showing: SiteId = 'home';
  onPress(find('look'), () => lookInside(showing));
  onPress(find('open'), () => showing !== 'home' && askToOpen(showing));

  return (view, site) => {
    const mine = siteIn(view, site);
    const { shop, opening } = mine;
    const isAhead = site !== 'home' && (opening !== null || !shop);
    const note = whyClosed(mine, view);
    showing = site;
    setAttribute(page, 'aria-labelledby', `marker-${site}`);
    setText(find('name'), say(SITE_NAMES[site]));
    setText(find('line'), say(asQuotation(site === 'home' ? HOME_LINE : BRANCHES[site].line)));
    setShown(find('prospects'), isAhead);
    page.classList.toggle('brochure--ahead', isAhead);
    setShown(find('record'), !isAhead);
    if (isAhead) showProspects(prospectsAt(site, mine));
    showPicture(site, shop?.kitchen ?? TO_LET);
    showRecord(mine);
    setShown(find('note'), note !== null);
    setText(find('note'), note ? say(note) : '');
    setShown(find('look'), shop !== null);
    setShown(find('open'), isAhead);
    setEnabled(find('open'), note === null);
    setText(find('open'), shop ? say('Open it again…') : say('Open a branch here…'));
  };
}

function whyClosed({ shop, opening }: SiteView, { mayLeave }: MapView): Phrase | null {
  if (opening) return mayLeave ? null : msg('First win the ribbon of the shop that you are in.');
  return shop ? null : msg('It can open once the other four have their ribbons.');
}
