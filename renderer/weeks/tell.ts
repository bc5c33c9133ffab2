import { TWISTS } from '../../shared/cafe/content/twists';
import { asSentences, msg, type Phrase } from '../../shared/text/phrase';
import { IMPROVEMENTS } from '../../shared/weeks/content/improvements';
import { weekdayName } from '../../shared/weeks/content/weekdays';
import type { WeeksEvent } from '../../shared/weeks/events';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { managerUrl } from './parts/pictures';
import { SOUNDS, TIER_OPENED } from './sounds';

/** Tells the player what has happened, in sound and in words. Only the manager's news comes unasked, and gets a note. */
export function tell(event: WeeksEvent): void {
  // The Café rings closing time itself.
  if (event.type === 'dayWorked' && event.by === 'player') return;
  playSound(SOUNDS[event.type]);
  if (event.type === 'reviewed' && event.tierOpened) playSound(TIER_OPENED);
  const text = say(describe(event));
  if (event.type === 'dayWorked') showToast({ text, picture: managerUrl() });
  else announce(text);
}

function describe(event: WeeksEvent): Phrase {
  switch (event.type) {
    case 'weekBegun':
      return msg('A week at tier {tier} has begun.', { tier: event.tier });
    case 'twistTaken':
      return msg('{twist} is yours from {day}.', {
        twist: TWISTS[event.twist].name,
        day: weekdayName(event.day),
      });
    case 'managerBooked':
      return msg('{day} is in Marzipan’s diary.', { day: weekdayName(event.day) });
    case 'dayWorked':
      return asSentences(
        msg('Marzipan has worked {day}, for {stars, plural, =0 {no star} one {# star} other {# stars}}.', {
          day: weekdayName(event.day),
          stars: event.stars,
        }),
        event.weekWorked && msg('The paper is out.'),
      );
    case 'reviewed':
      return asSentences(
        msg('The paper gives the week {stars, plural, one {# star} other {# stars}}.', {
          stars: event.stars,
        }),
        event.tierOpened !== null && msg('Tier {tier} is open.', { tier: event.tierOpened }),
      );
    case 'improvementUsed':
      return msg('You have used {improvement}.', { improvement: IMPROVEMENTS[event.improvement].name });
    case 'bought':
      return msg('Bought {ware}', { ware: IMPROVEMENTS[event.improvement].name });
  }
}
