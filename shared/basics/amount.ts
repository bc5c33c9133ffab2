import { Decimal } from 'decimal.js';

/** Donuts and prices. Doubles would make 100 × 1.1 cost 111, and overflow within the hour. */
export const Amount = Decimal.clone({ precision: 34, rounding: Decimal.ROUND_HALF_UP });
export type Amount = Decimal;

/** An amount as it crosses IPC or rests in a save: a decimal.js object survives neither. */
export type AmountText = string;

export const ZERO: Amount = new Amount(0);

/** Negative for a fall, and 0 from nothing. */
export function percentRise(from: AmountText | number, to: AmountText | number): number {
  return new Amount(from).isZero() ? 0 : new Amount(to).div(from).minus(1).times(100).toNumber();
}
