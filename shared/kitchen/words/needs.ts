import { msg, withValues, type Phrase } from '../../text/phrase';
import { ITEMS } from '../content/items';
import type { Upgrade } from '../content/upgrade';

/** What unlocks an upgrade, as an instruction under its silhouette. */
export function describeNeeds({ needs: [count, item], townLevel = 1 }: Upgrade): Phrase {
  if (item !== 'oven') return msg('Own {things}', { things: withValues(ITEMS[item].counted, { count }) });
  return townLevel > 1
    ? msg('Bring the oven to level {level} and the Town to level {townLevel}', { level: count, townLevel })
    : msg('Bring the oven to level {level}', { level: count });
}

/** The same, as the reason why it cannot be bought yet. */
export function whyLocked({ needs: [count, item], townLevel = 1 }: Upgrade): Phrase {
  if (item !== 'oven')
    return msg('Own {things} first.', { things: withValues(ITEMS[item].counted, { count }) });
  return townLevel > 1
    ? msg('Bring the oven to level {level} and the Town to level {townLevel} first.', {
        level: count,
        townLevel,
      })
    : msg('Bring the oven to level {level} first.', { level: count });
}
