import { SECOND } from '../../basics/time';
import { forecast } from '../auto-buyer/forecast';
import { asDouble, priceOf, rateOf, type Purchase } from '../auto-buyer/purchases';
import { timeToBake } from '../boosts';
import type { Setup } from '../setup';
import type { Kitchen } from '../state';
import type { Wait } from './types';

export type WaitFor = (purchase: Purchase) => Wait;

/** Counts the boosts that are running, and all that the auto-buyer will spend and gain meanwhile. */
export function waitsIn(kitchen: Kitchen, setup: Setup): WaitFor {
  const stretches = forecast(kitchen, setup);
  return (purchase) => {
    for (const { setup: then, startsIn, boosts, donuts, donutsAtEnd } of stretches) {
      const price = asDouble(priceOf(then, purchase));
      if (price > donutsAtEnd) continue;
      const ms = startsIn + timeToBake(price - donuts, rateOf(then), boosts);
      if (Number.isFinite(ms)) return ms / SECOND;
      return then.output.perSecond > 0 ? Number.MAX_VALUE : 'needsClicks';
    }
    return 'afterSavings';
  };
}
