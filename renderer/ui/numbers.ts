import type { AmountText } from '../../shared/basics/amount';
import { formatAmount, type NumberStyle } from '../../shared/basics/format';
import { currentSettings } from './settings';

/** A count in the player's notation, rounded down. */
export function showAmount(amount: AmountText | number, style: NumberStyle = {}): string {
  return formatAmount(amount, { notation: currentSettings().notation, ...style });
}

/** A rate or a click's value, with its fraction: 1.728. */
export function showFraction(amount: AmountText | number, decimals = 3): string {
  return showAmount(amount, { decimals, round: 'nearest' });
}

/** For where there is no room for "quadrillion". */
export function showBriefly(amount: AmountText | number, style: NumberStyle): string {
  return showAmount(amount, currentSettings().notation === 'words' ? { ...style, notation: 'short' } : style);
}

/**
 * A large price is rounded up while out of reach and down once within it, so that a button
 * is live exactly when the count shown reaches the price shown.
 */
export function showPrice(price: AmountText | number, affordable: boolean): string {
  return showAmount(price, { round: affordable ? 'down' : 'up' });
}
