import { formatDuration } from '../../../shared/basics/format';
import type { Advice, OfferView } from '../../../shared/kitchen/views/types';
import { showAmount, showFraction, showPrice } from '../../ui/numbers';

/** An offer's advice, put into words. */

export function showPercent(share: number): string {
  if (share > 0 && share < 0.001) return 'under 0.1%';
  return `${showAmount(share * 100, { decimals: share < 0.1 ? 1 : 0, round: 'nearest' })}%`;
}

export function showCost({ price, affordable }: Pick<OfferView, 'price' | 'affordable'>): string {
  return `${showPrice(price, affordable)} donuts`;
}

/** "in 3 min", or nothing if there is no wait, or no end to it. */
export function showWait(advice: Advice | null): string {
  const seconds = advice?.secondsToAfford;
  if (!seconds) return '';
  // Only the last minute is counted down: a shop full of ticking clocks is restless, and dear to redraw.
  return `in ${formatDuration(seconds > 60 ? Math.ceil(seconds / 60) * 60 : seconds)}`;
}

/** Two short lines, for a tile. */
export function showPayback(advice: Advice | null): string {
  if (!advice) return '';
  const { paybackSeconds } = advice;
  return paybackSeconds === null ? 'no payback\nyet' : `pays back in\n${formatDuration(paybackSeconds)}`;
}

/** The one line that fits on a shop row. */
export function summarise({ addsShare, paybackSeconds }: Advice): string {
  if (paybackSeconds === null) return 'Adds nothing yet';
  const rise = addsShare < 0.001 ? 'Under 0.1%' : `+${showPercent(addsShare)}`;
  return `${rise} · pays back in ${formatDuration(paybackSeconds)}`;
}

/** The exact numbers, for a tip. */
export function adviceLines(offer: OfferView): string[] {
  const { advice } = offer;
  const wait = showWait(advice);
  const cost = `Costs ${showCost(offer)}.`;
  if (!advice) return [cost];
  const { addsPerSecond, addsPerClick, addsShare, paybackSeconds, best } = advice;
  return [
    cost,
    wait !== '' && `Affordable ${wait}.`,
    addsPerSecond !== '0' && `Adds ${showFraction(addsPerSecond)} a second.`,
    addsPerClick !== '0' && `Adds ${showFraction(addsPerClick)} to each click of yours.`,
    paybackSeconds !== null &&
      `With steady clicking that is ${showPercent(addsShare)} more, and pays back in ${formatDuration(paybackSeconds)}.`,
    best && 'The best buy right now.',
  ].filter((line) => line !== false);
}
