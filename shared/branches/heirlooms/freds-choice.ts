import { bestOf } from '../../basics/lists';
import { Refusal } from '../../basics/refusal';
import { msg } from '../../text/phrase';
import type { Outlook } from '../outlook';
import type { TwistContext } from '../twist';
import { answerOffer, offerOf, offersWaiting } from './hall';
import type { Hall } from './state';
import { factorOf } from './worth';

/** A figure below this is not worth a hook. */
const LEAST_GAIN = 1.02;

/** Fred answers every offer that is waiting. He takes the biggest gain in each, and never holds out for a better offer. */
export function leaveToFred(hall: Hall, context: TwistContext, outlook: Outlook): Hall {
  if (offersWaiting(hall, context) === 0) throw new Refusal('notOnOffer', msg('That is not on offer.'));
  const quietly = { ...context, emit() {} };
  let chosen = hall;
  while (offersWaiting(chosen, context) > 0) {
    const answers = offerOf(chosen, context).map((id) => answerOffer(chosen, id, quietly));
    const worth = (one: Hall) => factorOf(one, context, outlook);
    const best = bestOf(answers, worth);
    chosen = best && worth(best) >= LEAST_GAIN * worth(chosen) ? best : answerOffer(chosen, null, quietly);
  }
  context.emit({ type: 'offersLeftToFred', taken: chosen.taken.length - hall.taken.length });
  return chosen;
}
