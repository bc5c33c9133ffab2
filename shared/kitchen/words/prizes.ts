import { asAmount, asDuration, msg, type Phrase } from '../../text/phrase';
import { BOOSTS } from '../content/golden';
import { ITEMS } from '../content/items';
import type { Prize } from '../events';

export function describePrize(prize: Prize): Phrase {
  if ('donuts' in prize)
    return msg('{count, plural, one {# donut} other {# donuts}}.', { count: asAmount(prize.donuts) });
  if ('item' in prize) return msg('One free {name}.', { name: ITEMS[prize.item].name });
  const { factor, lifts } = BOOSTS[prize.boost];
  const values = { factor, time: asDuration(prize.seconds) };
  return lifts === 'hand'
    ? msg('Your clicks ×{factor} for {time}.', values)
    : msg('Everything ×{factor} for {time}.', values);
}
