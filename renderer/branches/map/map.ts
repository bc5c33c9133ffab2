import { SITE_NAMES, type BranchId, type SiteId } from '../../../shared/branches/content/sites';
import type { MapView } from '../../../shared/branches/view';
import { msg } from '../../../shared/text/phrase';
import { say } from '../../ui/say';
import type { SystemScreen } from '../../ui/system-screen';
import { dialogsOver } from '../parts/over';
import '../parts/spread.css';
import { mountArrival } from './arrival';
import { mountBrochure } from './brochure';
import { mountCountry } from './country';
import { mountInside } from './inside';
import { mountMilestone } from './milestone';
import { mountOpening } from './opening';
import { hereIn } from './sites';

export const MAP_SCREEN: SystemScreen<'branches'> = {
  title: msg('Branches'),
  size: 'full',
  mount(body, { visit, leadTo }) {
    body.className = 'spread';
    const dialogs = dialogsOver<MapView>(body);
    let chosen: SiteId | undefined;
    let latest: MapView | undefined;

    const drawCountry = mountCountry(body, choose);
    const drawBrochure = mountBrochure(body, { askToOpen, lookInside });
    const drawMilestone = mountMilestone(body, {
      spend: () => visit({ screen: 'rosettes' }),
      watchEnding: () => leadTo({ place: 'kitchen', opens: { screen: 'ending' } }),
    });

    function choose(site: SiteId): void {
      chosen = site;
      if (latest) update(latest);
    }

    function askToOpen(site: BranchId): void {
      dialogs.open(say('A new branch: {shop}', { shop: SITE_NAMES[site] }), (page, close) =>
        mountOpening(page, site, close),
      );
    }

    function lookInside(site: SiteId): void {
      dialogs.open(say(SITE_NAMES[site]), (page) => mountInside(page, site));
    }

    function update(view: MapView): void {
      latest = view;
      chosen ??= firstToShow(view);
      drawCountry(view, chosen);
      drawBrochure(view, chosen);
      drawMilestone(view);
      dialogs.update(view);
    }

    return {
      update,
      react({ event }) {
        if (event.type !== 'opened') return;
        dialogs.open(say('Open for business: {shop}', { shop: SITE_NAMES[event.site] }), (page) =>
          mountArrival(page, event.site, leadTo),
        );
      },
    };
  },
};

/** Somewhere new, once there is somewhere new to go. */
function firstToShow(view: MapView): SiteId {
  const ahead = view.sites.find(({ opening, shop }) => view.mayLeave && opening && !shop);
  return ahead?.site ?? hereIn(view);
}
