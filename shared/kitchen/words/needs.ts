import { msg, withValues, type Phrase } from '../../text/phrase';
import { ITEMS } from '../content/items';
import type { Upgrade } from '../content/upgrade';

/** Those of an upgrade's conditions that are not yet met. */
export type Unmet = Partial<Pick<Upgrade, 'needs' | 'townLevel' | 'wagersWon'>>;

const INSTRUCTIONS = {
  things: msg('Own {things}'),
  oven: msg('Bring the oven to level {level}'),
  town: msg('Bring the Town to level {townLevel}'),
  both: msg('Bring the oven to level {level} and the Town to level {townLevel}'),
  wagers: msg('Win {wagersWon, plural, one {# wager} other {# wagers}}'),
};

const REFUSALS = {
  things: msg('Own {things} first.'),
  oven: msg('Bring the oven to level {level} first.'),
  town: msg('Bring the Town to level {townLevel} first.'),
  both: msg('Bring the oven to level {level} and the Town to level {townLevel} first.'),
  wagers: msg('Win {wagersWon, plural, one {# wager} other {# wagers}} first.'),
};

/** What unlocks an upgrade, as an instruction under its silhouette. */
export function describeNeeds(unmet: Unmet): Phrase {
  return fill(INSTRUCTIONS, unmet);
}

/** The same, as the reason why it cannot be bought yet. */
export function whyLocked(unmet: Unmet): Phrase {
  return fill(REFUSALS, unmet);
}

function fill(messages: typeof INSTRUCTIONS, { needs, townLevel = 0, wagersWon }: Unmet): Phrase {
  if (wagersWon) return withValues(messages.wagers, { wagersWon });
  if (!needs) return withValues(messages.town, { townLevel });
  const [count, item] = needs;
  if (item !== 'oven')
    return withValues(messages.things, { things: withValues(ITEMS[item].counted, { count }) });
  return townLevel
    ? withValues(messages.both, { level: count, townLevel })
    : withValues(messages.oven, { level: count });
}
