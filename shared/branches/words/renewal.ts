import { msg, type Phrase } from '../../text/phrase';
import type { TwistId } from '../content/twists';
import type { Leeway } from '../content/leeway';

/** What Fred's retiring does to a twist. */
export function describeRenewal(twist: TwistId, { heirloomsKept }: Leeway): Phrase {
  switch (twist) {
    case 'ships':
      return msg('The warehouse and the ships at sea are kept. The wind changes, and new orders are posted.');
    case 'stair':
      return msg(
        'The machines keep their places on the stair, but its sunny, warm, cold and creaky steps all move.',
      );
    case 'route':
      return msg(
        'The train sets out again on the same route, empty. The stations get new wares and favourites.',
      );
    case 'heirlooms':
      return msg(
        '{kept, plural, =0 {Every heirloom comes off its hook} one {Every heirloom but the first comes off its hook} other {Every heirloom but the first # comes off its hook}}, and the offers begin again.',
        { kept: heirloomsKept },
      );
  }
}
