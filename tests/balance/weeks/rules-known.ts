import { TIERS } from '../../../shared/cafe/content/tiers';
import { highestOpenTier } from '../../../shared/weeks/reputation';
import type { Weeks } from '../../../shared/weeks/state';

/** Each improvement changes a rule, and so does each tier that is not merely more or less of something. */
export function rulesOfWeeks(weeks: Weeks): string[] {
  const tiers = TIERS.slice(0, highestOpenTier(weeks)).flatMap(({ changes }, index) =>
    Object.keys(changes).some((kind) => kind !== 'plus' && kind !== 'percent') ? `tier ${index + 1}` : [],
  );
  return [...tiers, ...weeks.improvements.map((id) => `improvement ${id}`)];
}
