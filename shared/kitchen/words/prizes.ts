import { asAmount, asDuration, msg, type Phrase } from '../../text/phrase';
import { BOOSTS, type Treat } from '../content/golden';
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

/** What a golden donut holds, whatever the Kitchen, and before any upgrade makes it bigger. */
export function describeTreat(treat: Treat): Phrase {
  switch (treat.kind) {
    case 'boost':
      return describePrize(treat);
    case 'batch':
      return msg('The donuts of {time} of baking and clicking, at once.', {
        time: asDuration(treat.seconds),
      });
    case 'interest':
      return msg('{percent}% of the donuts in hand, up to {time} of baking.', {
        percent: treat.percent,
        time: asDuration(treat.mostSeconds),
      });
    case 'machine':
      return treat.stepsBack === 0
        ? msg('One free machine, of your newest kind.')
        : msg('One free machine, of a slightly older kind.');
  }
}
