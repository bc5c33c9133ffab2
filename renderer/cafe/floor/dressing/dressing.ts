import type { Changes } from '../../../../shared/cafe/changes';
import { DAY_EVENTS } from '../../../../shared/cafe/content/day-events';
import { TIERS } from '../../../../shared/cafe/content/tiers';
import { TWISTS } from '../../../../shared/cafe/content/twists';
import type { Spell } from '../../../../shared/cafe/house-rules';
import type { Terms } from '../../../../shared/cafe/terms';
import { EVENT_DRESSING } from './events';
import type { Dressing } from './row';
import { TIER_DRESSING } from './tiers';
import { TWIST_DRESSING } from './twists';

export function dressingOf(terms: Terms | null): Dressing[] {
  if (!terms) return [];
  return [
    EVENT_DRESSING[terms.event],
    ...terms.twists.map((twist) => TWIST_DRESSING[twist]),
    ...TIER_DRESSING.slice(0, terms.tier),
  ];
}

/** Each part of the day in which something is different, with what is told of it. */
export function spellsOf(terms: Terms | null): (Spell & NonNullable<Dressing['spell']>)[] {
  if (!terms) return [];
  const rows: { changes: Changes }[] = [
    DAY_EVENTS[terms.event],
    ...terms.twists.map((twist) => TWISTS[twist]),
    ...TIERS.slice(0, terms.tier),
  ];
  return dressingOf(terms).flatMap(({ spell }, index) => {
    const { rushes = [], slowSpells = [] } = rows[index]?.changes ?? {};
    return spell ? [...rushes, ...slowSpells].map(({ from, until }) => ({ from, until, ...spell })) : [];
  });
}
