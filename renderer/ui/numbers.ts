import type { AmountText } from '../../shared/basics/amount';
import { asAmount, type NumberStyle, type Phrase } from '../../shared/text/phrase';
import { say } from './say';

/** A rate or a click's value, with its fraction: 1.728. */
export function asFraction(amount: AmountText | number, decimals = 3): Phrase {
  return asAmount(amount, { decimals, round: 'nearest' });
}

/**
 * A large price is rounded up while out of reach and down once within it, so that a button
 * is live exactly when the count shown reaches the price shown.
 */
export function asPrice(price: AmountText | number, affordable: boolean, style?: NumberStyle): Phrase {
  return asAmount(price, { ...style, round: affordable ? 'down' : 'up' });
}

// These are for a figure that stands alone. Inside a sentence, pass the phrase, which can choose a plural.

/** A count in the player's notation, rounded down. */
export function showAmount(amount: AmountText | number, style?: NumberStyle): string {
  return say(asAmount(amount, style));
}

export function showFraction(amount: AmountText | number, decimals?: number): string {
  return say(asFraction(amount, decimals));
}

export function showBriefly(amount: AmountText | number, style: NumberStyle): string {
  return showAmount(amount, { ...style, brief: true });
}

export function showPrice(price: AmountText | number, affordable: boolean, style?: NumberStyle): string {
  return say(asPrice(price, affordable, style));
}
