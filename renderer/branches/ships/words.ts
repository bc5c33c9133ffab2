import { GOODS } from '../../../shared/branches/content/goods';
import type { Order } from '../../../shared/branches/ships/state';
import type { OrderView } from '../../../shared/branches/ships/view';
import { ITEMS } from '../../../shared/kitchen/content/items';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { asWait, HOUR_IN_SECONDS } from '../../ui/durations';

export function cargoOf({ crates, good }: Order): Phrase {
  return msg('{crates, plural, one {# crate} other {# crates}} of {good}', {
    crates,
    good: GOODS[good].name,
  });
}

export function loadOf({ percent, producer }: Order): Phrase {
  return msg('Takes {percent}% from {machines}', { percent, machines: ITEMS[producer].plural });
}

export function paybackOf({ paybackSeconds, good }: OrderView): { figure: Phrase; meaning: Phrase } {
  if (paybackSeconds !== null)
    return {
      figure: asWait(paybackSeconds, HOUR_IN_SECONDS),
      meaning: msg('The figures are shares of all production. Payback counts from when the ship is home.'),
    };
  return GOODS[good].effect.kind === 'goldenSize'
    ? {
        figure: msgFor('when it pays back', 'Not if idle'),
        meaning: msg('It adds nothing to a Kitchen that is left alone.'),
      }
    : {
        figure: msgFor('when it pays back', 'Not yet'),
        meaning: msg('It has nothing to work on in this Kitchen yet.'),
      };
}
