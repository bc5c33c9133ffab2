import { VILLAGES } from '../../shared/commissions/content/letters';
import { MANAGER_PERCENT_PER_BUS, type Medal } from '../../shared/commissions/content/rewards';
import type { CommissionsEvent } from '../../shared/commissions/events';
import { LANDMARK_NAMES } from '../../shared/landmarks/content/landmarks';
import { msg, withValues, type Message } from '../../shared/text/phrase';
import { playSound } from '../audio/audio';
import { ASSIGNED, MOVED } from '../town/sounds';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { medalUrl, tokenUrl } from './pictures';
import { FANFARES, PLANS_UNROLLED, TAKEN_BACK } from './sounds';

const THANKS: Record<Medal, Message> = {
  bronze: msg('Bronze from {village}! They think that it will do nicely.'),
  silver: msg(
    'Silver from {village}! They passed a hat round, and send {coins, plural, one {# coin} other {# coins}}.',
  ),
  gold: msg(
    'Gold from {village}! They send {coins, plural, one {# coin} other {# coins}}, and a bus to the Café: the manager earns {percent}% more.',
  ),
};

/** Tells the player what has happened, in sound and in words. */
export function tell(event: CommissionsEvent): void {
  switch (event.type) {
    case 'piecePlaced':
      return playSound(MOVED);
    case 'piecesTakenBack':
      return playSound(TAKEN_BACK);
    case 'workersMoved':
      return playSound(ASSIGNED);
    case 'medalWon': {
      const { village, medal, coins } = event;
      const values = { village: VILLAGES[village].name, coins, percent: MANAGER_PERCENT_PER_BUS };
      playSound(FANFARES[medal]);
      return showToast({ text: say(withValues(THANKS[medal], values)), picture: medalUrl(medal) });
    }
    case 'planWon':
      playSound(PLANS_UNROLLED);
      return showToast({
        text: say('The vale has sent you the plans of a landmark: the {landmark}.', {
          landmark: LANDMARK_NAMES[event.plan],
        }),
        picture: tokenUrl('plans'),
      });
  }
}
