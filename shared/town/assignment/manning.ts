import { bestOf } from '../lists';
import { isAutomated } from '../scoring/neighbours';
import type { Site } from '../scoring/survey';
import { estimatePrestige, type EvenStaff } from './estimate';

/** Up to this many buildings with slots, every choice of which to man is tried. */
const FEW_BUILDINGS = 7;

/** Choices of which buildings to man that are worth matching workers to. */
export function manningsToTry(sites: readonly Site[], staff: EvenStaff): Site[][] {
  const withSlots = sites.filter(({ type }) => !isAutomated(type));
  if (withSlots.length > FEW_BUILDINGS) return [searchManning(sites, staff)];
  const everyChoice = withSlots.reduce<Site[][]>(
    (choices, site) => choices.flatMap((chosen) => [[...chosen, site], chosen]),
    [[]],
  );
  return everyChoice
    .filter((chosen) => chosen.length <= staff.count)
    .map((chosen) => sites.map((site) => ({ ...site, manned: chosen.includes(site) })));
}

/** Mans everything, then closes whichever building is missed least, while that pays or workers are short. */
function searchManning(start: readonly Site[], staff: EvenStaff): Site[] {
  const sites = start.map((site) => ({ ...site, manned: !isAutomated(site.type) }));
  let prestige = estimatePrestige(sites, staff);
  const gainFromSwitching = (site: Site) => {
    site.manned = !site.manned;
    const gain = estimatePrestige(sites, staff) - prestige;
    site.manned = !site.manned;
    return gain;
  };

  // One closure changes few of the other gains, so only the most promising is worked out afresh.
  const open = new Map(sites.filter(({ manned }) => manned).map((site) => [site, gainFromSwitching(site)]));
  const fresh = new Set(open.keys());
  for (;;) {
    const [site, gain] = bestOf([...open], ([, lastGain]) => lastGain) ?? [];
    if (!site || gain === undefined) break;
    if (!fresh.has(site)) {
      open.set(site, gainFromSwitching(site));
      fresh.add(site);
      continue;
    }
    if (gain <= 0 && open.size <= staff.count) break;
    site.manned = false;
    prestige += gain;
    open.delete(site);
    fresh.clear();
  }
  return sites;
}
