import { asList, msg, withValues, type Phrase } from '../../text/phrase';
import { BUILDINGS } from '../content/catalogue';
import { ROLES_COUNTED } from '../content/roles';
import type { Need } from '../shop';

/** "Level 8", "3 Couriers", "1 Van". */
export function describeNeed(need: Need): Phrase {
  if ('level' in need) return msg('Level {level}', { level: need.level });
  if ('role' in need) return withValues(ROLES_COUNTED[need.role], { count: need.count });
  const { counted } = BUILDINGS[need.building];
  if (!counted) throw new Error(`The row of ${need.building} needs a counted name`);
  return withValues(counted, { count: need.count });
}

export function describeNeeds(needs: readonly Need[]): Phrase {
  return asList(needs.map(describeNeed), 'and');
}
