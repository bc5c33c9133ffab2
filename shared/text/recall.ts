import { memoizeBy } from '../basics/memoize';
import type { Notation } from './numbers';
import type { Speaker } from './speaker';

/** For a `say` whose language never changes. Each view says nearly all that the last did, and to recall words is far cheaper than to form them. */
export function withRecall(say: Speaker['say'], notation: () => Notation): Speaker['say'] {
  return memoizeBy((said) => notation() + JSON.stringify(said), say) as Speaker['say'];
}
