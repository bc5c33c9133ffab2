import { Amount, type AmountText } from './amount';

// LEGACY: this whole file.
import { NOTATIONS, type Notation } from '../text/numbers';
export { NOTATIONS, type Notation };

export interface NumberStyle {
  notation?: Notation;
  /** Decimal places kept below a million. Trailing zeros are dropped. */
  decimals?: number;
  /** Down unless told otherwise: the player never has less than is shown. */
  round?: 'down' | 'up' | 'nearest';
}

const ROUNDING = { down: Amount.ROUND_DOWN, up: Amount.ROUND_UP, nearest: Amount.ROUND_HALF_UP };
const MILLION_EXPONENT = 6;

// From a million up, one for each three digits. Beyond them, every notation turns scientific.
const SCALES = [
  ['million', 'M'],
  ['billion', 'B'],
  ['trillion', 'T'],
  ['quadrillion', 'Qa'],
  ['quintillion', 'Qi'],
  ['sextillion', 'Sx'],
  ['septillion', 'Sp'],
  ['octillion', 'Oc'],
  ['nonillion', 'No'],
  ['decillion', 'Dc'],
  ['undecillion', 'UDc'],
  ['duodecillion', 'DDc'],
  ['tredecillion', 'TDc'],
] as const;

/** 1,234, then 1.234 million, 1.234M or 1.234e6. */
export function formatAmount(value: Amount | AmountText | number, style: NumberStyle = {}): string {
  const { notation = 'words', decimals = 0, round = 'down' } = style;
  const amount = new Amount(value);
  const plain = amount.toDecimalPlaces(decimals, ROUNDING[round]);
  if (plain.isZero()) return '0';
  if (plain.e < MILLION_EXPONENT) return withSeparators(plain.toFixed());
  // Round before choosing the scale, or 999.9999 million would show as "1000 million".
  return formatLarge(plain.toSignificantDigits(4, ROUNDING[round]), notation);
}

function withSeparators(digits: string): string {
  return digits.replace(/^(-?\d+)(\d{3})/, '$1,$2');
}

function formatLarge(amount: Amount, notation: Notation): string {
  const spareDigits = amount.e % 3;
  const thousandsExponent = amount.e - spareDigits;
  const mantissa = amount.times(`1e-${thousandsExponent}`).toFixed(3 - spareDigits);
  const scale = SCALES[(thousandsExponent - MILLION_EXPONENT) / 3];
  if (notation === 'engineering') return `${mantissa}e${thousandsExponent}`;
  if (notation === 'words' && scale) return `${mantissa} ${scale[0]}`;
  if (notation === 'short' && scale) return `${mantissa}${scale[1]}`;
  return amount.toExponential(3).replace('e+', 'e');
}

const TIME_UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
] as const;

/** The two largest units: "45 s", "3 min 20 s", "2 d 4 h". */
export function formatDuration(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  if (whole > 999 * 86_400) return 'years';
  const largest = TIME_UNITS.findIndex(([, size]) => whole >= size);
  if (largest === -1) return '0 s';
  let remaining = whole;
  return TIME_UNITS.slice(largest, largest + 2)
    .flatMap(([unit, size]) => {
      const count = Math.floor(remaining / size);
      remaining -= count * size;
      return count > 0 ? [`${count} ${unit}`] : [];
    })
    .join(' ');
}

/** "1 shift", "3 shifts". */
export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatAmount(count)} ${count === 1 ? singular : plural}`;
}

/** "Tea", "Tea or Cake", "Tea, Cake or Pie". */
export function formatList(words: readonly string[], last: 'and' | 'or'): string {
  return [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(` ${last} `);
}
