import type { Advice, OfferView } from '../../../shared/kitchen/views/types';
import { asDuration, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { asFraction, asPrice } from '../../ui/numbers';
import { say } from '../../ui/say';
import { asPercent, asPercentFigure, SMALLEST_SHARE_TOLD } from '../parts/wording';

/** An offer's advice, put into words. */

export function asCost({ price, affordable }: Pick<OfferView, 'price' | 'affordable'>): Phrase {
  return msg('{count, plural, one {# donut} other {# donuts}}', { count: asPrice(price, affordable) });
}

/** Nothing if there is no wait, or no end to it. */
function waitOf(advice: Advice | null): Phrase | null {
  const seconds = advice?.wait;
  if (typeof seconds !== 'number' || seconds === 0) return null;
  // Only the last minute is counted down: a shop full of ticking clocks is restless, and dear to redraw.
  return asDuration(seconds > 60 ? Math.ceil(seconds / 60) * 60 : seconds);
}

export function showWait(advice: Advice | null): string {
  if (advice?.wait === 'afterSavings') return say(msgFor('the wait until it is affordable', 'later'));
  const time = waitOf(advice);
  return time ? say(msgFor('the wait until it is affordable', 'in {time}', { time })) : '';
}

export function showPayback(advice: Advice | null): string {
  if (!advice) return '';
  const { paybackSeconds } = advice;
  return say(
    paybackSeconds === null
      ? msgFor('two short lines on a tile', 'no payback\nyet')
      : msgFor('two short lines on a tile', 'pays back in\n{time}', { time: asDuration(paybackSeconds) }),
  );
}

/** All that fits on half a row: the wait if there is one, and otherwise the payback. */
export function showBriefly(advice: Advice | null): string {
  const seconds = advice?.paybackSeconds ?? null;
  return (
    showWait(advice) || (seconds === null ? '' : say('Pays back in {time}', { time: asDuration(seconds) }))
  );
}

/** The one line that fits on a shop row. An oven's gain comes only once it is filled. */
export function summarise({ addsShare, paybackSeconds }: Advice, isOven = false): Phrase {
  if (paybackSeconds === null) return msg('Adds nothing yet');
  const percent = asPercentFigure(Math.max(addsShare, SMALLEST_SHARE_TOLD));
  const time = asDuration(paybackSeconds);
  if (isOven) return msg('+{percent}% once filled · {time} to pay back', { percent, time });
  return addsShare < SMALLEST_SHARE_TOLD
    ? msg('Under {percent}% · pays back in {time}', { percent, time })
    : msg('+{percent}% · pays back in {time}', { percent, time });
}

/** The exact numbers, for a tip. `laterGain` tells of one that does not come at once. */
export function adviceLines({ price, affordable, advice }: OfferView, laterGain?: Phrase): Phrase[] {
  const cost = msg('Costs {price, plural, one {# donut} other {# donuts}}.', {
    price: asPrice(price, affordable),
  });
  if (!advice) return [cost];
  const { addsPerSecond, addsPerClick, addsShare, paybackSeconds, best } = advice;
  const wait = waitOf(advice);
  return [
    cost,
    wait !== null && msg('Affordable in {time}, with no clicking.', { time: wait }),
    advice.wait === 'afterSavings' && msg('Fred is saving for something else first.'),
    laterGain !== undefined && laterGain,
    addsPerSecond !== '0' && msg('Adds {donuts} a second.', { donuts: asFraction(addsPerSecond) }),
    addsPerClick !== '0' &&
      msg('Adds {donuts} to each click of yours.', { donuts: asFraction(addsPerClick) }),
    paybackSeconds !== null &&
      msg('At the pace that you play, that is {share} more, and pays back in {time}.', {
        share: asPercent(addsShare),
        time: asDuration(paybackSeconds),
      }),
    best && msg('The best buy right now.'),
  ].filter((line) => line !== false);
}
