import { msg, type Phrase } from '../text/phrase';
import { WAGER_IDS, WAGERS } from './content/wagers';
import { isOpen } from './standing';
import type { Wagers } from './state';

/** A wager that was looked at and left is not news, and would be on the list for ever. */
export function wagersErrand(wagers: Wagers, now: number): Phrase | null {
  const { shed, lists } = wagers;
  if (shed?.phase === 'won')
    return msg('You have won {wager}, and Fred is waiting to pay up.', { wager: WAGERS[shed.wager].name });
  const untried = shed ? undefined : WAGER_IDS.find((id) => !lists[id] && isOpen(wagers, id, now));
  return untried ? msg('Fred has a wager for you: {wager}.', { wager: WAGERS[untried].name }) : null;
}
