import { SITE_NAMES } from '../../shared/branches/content/sites';
import type { BranchesEvent } from '../../shared/branches/events';
import { asSentences, msg } from '../../shared/text/phrase';
import { imageUrl } from '../art/drawing';
import { drawPerk } from '../art/kitchen/office';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { tokenUrl } from './parts/pictures';
import { DOOR_CLOSES, OPENED, PINNED, RIBBON_WON, ROSETTE_EARNED } from './sounds';
import { tellOfTwist } from './tell-twists';

const earns = (count: number) =>
  count > 0 && msg('That earns {count, plural, one {a rosette} other {# rosettes}}.', { count });

/** Tells the player what has happened, in sound and in words. */
export function tell(event: BranchesEvent): void {
  switch (event.type) {
    case 'opened':
      playSound(OPENED);
      return showToast({
        text: say(
          asSentences(
            msg('A branch is open: {shop}.', { shop: SITE_NAMES[event.site] }),
            earns(event.rosettes),
          ),
        ),
        picture: tokenUrl('map'),
      });
    case 'ribbonWon':
      playSound(RIBBON_WON);
      return showToast({
        text: say(
          asSentences(
            msg('{shop} has won its ribbon!', { shop: SITE_NAMES[event.site] }),
            earns(event.rosettes),
          ),
        ),
        picture: tokenUrl('ribbon'),
        seconds: 10,
      });
    case 'wentBeyond':
      playSound(ROSETTE_EARNED);
      return showToast({
        text: say(asSentences(msg('The shop has gone well beyond its ribbon.'), earns(event.rosettes))),
        picture: tokenUrl('rosette'),
      });
    case 'rosettesArranged':
      playSound(PINNED);
      return announce(say('The rosettes are pinned up.'));
    case 'retiredByRule':
      playSound(DOOR_CLOSES);
      return showToast({
        text: say(
          'Fred has retired by your rule, with {count, plural, one {# more sprinkle} other {# more sprinkles}}.',
          { count: event.sprinkles },
        ),
        picture: imageUrl(drawPerk('deckchair')),
      });
    default:
      return tellOfTwist(event);
  }
}
