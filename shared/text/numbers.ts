import { Amount, type AmountText } from '../basics/amount';
import { memoize } from '../basics/memoize';
import { msgFor, withValues, type Digits, type NumberStyle, type Value } from './phrase';

export const NOTATIONS = ['words', 'short', 'scientific', 'engineering'] as const;
export type Notation = (typeof NOTATIONS)[number];

const ROUNDING = { down: Amount.ROUND_DOWN, up: Amount.ROUND_UP, nearest: Amount.ROUND_HALF_UP };
const MILLION_EXPONENT = 6;
const MILLION = 10 ** MILLION_EXPONENT;

// The names of large numbers, in order. Beyond them, every notation turns scientific.
// A short name of several letters stands apart from its figure, or 75.34Oc would read as 75.340c.
const SCALES = [
  {
    words: msgFor('10^6, or 10^4 in fours', '{number} million'),
    short: msgFor('10^6, or 10^4 in fours', '{number}M'),
  },
  {
    words: msgFor('10^9, or 10^8 in fours', '{number} billion'),
    short: msgFor('10^9, or 10^8 in fours', '{number}B'),
  },
  {
    words: msgFor('10^12, or 10^12 in fours', '{number} trillion'),
    short: msgFor('10^12, or 10^12 in fours', '{number}T'),
  },
  {
    words: msgFor('10^15, or 10^16 in fours', '{number} quadrillion'),
    short: msgFor('10^15, or 10^16 in fours', '{number}\u00a0Qa'),
  },
  {
    words: msgFor('10^18, or 10^20 in fours', '{number} quintillion'),
    short: msgFor('10^18, or 10^20 in fours', '{number}\u00a0Qi'),
  },
  {
    words: msgFor('10^21, or 10^24 in fours', '{number} sextillion'),
    short: msgFor('10^21, or 10^24 in fours', '{number}\u00a0Sx'),
  },
  {
    words: msgFor('10^24, or 10^28 in fours', '{number} septillion'),
    short: msgFor('10^24, or 10^28 in fours', '{number}\u00a0Sp'),
  },
  {
    words: msgFor('10^27, or 10^32 in fours', '{number} octillion'),
    short: msgFor('10^27, or 10^32 in fours', '{number}\u00a0Oc'),
  },
  {
    words: msgFor('10^30, or 10^36 in fours', '{number} nonillion'),
    short: msgFor('10^30, or 10^36 in fours', '{number}\u00a0No'),
  },
  {
    words: msgFor('10^33, or 10^40 in fours', '{number} decillion'),
    short: msgFor('10^33, or 10^40 in fours', '{number}\u00a0Dc'),
  },
  {
    words: msgFor('10^36, or 10^44 in fours', '{number} undecillion'),
    short: msgFor('10^36, or 10^44 in fours', '{number}\u00a0UDc'),
  },
  {
    words: msgFor('10^39, or 10^48 in fours', '{number} duodecillion'),
    short: msgFor('10^39, or 10^48 in fours', '{number}\u00a0DDc'),
  },
  {
    words: msgFor('10^42, or 10^52 in fours', '{number} tredecillion'),
    short: msgFor('10^42, or 10^52 in fours', '{number}\u00a0TDc'),
  },
];

/** Most languages have a new name for each three digits. Those that write a million as 100万 count in fours. */
const digitsPerName = memoize((tag: string) => {
  const parts = new Intl.NumberFormat(tag, { notation: 'compact', numberingSystem: 'latn' }).formatToParts(
    MILLION,
  );
  return parts.some(({ value }) => value === '100') ? 4 : 3;
});

const digitFormat = memoize(
  (tag: string, places: number) =>
    new Intl.NumberFormat(tag, { minimumFractionDigits: places, maximumFractionDigits: places }),
);

/** The figure before a large number's name has up to four digits, which a separator would only clutter. */
const mantissaFormat = memoize(
  (tag: string, places: number) =>
    new Intl.NumberFormat(tag, {
      minimumFractionDigits: places,
      maximumFractionDigits: places,
      useGrouping: false,
    }),
);

export interface SpeltAmount {
  /** 1,234, then 1.234 million, 1.234M or 1.234e6. */
  text: Value;
  /** The number that the noun after it agrees with. Every large amount takes the plural of a million. */
  count: number;
}

export function spellAmount(
  value: AmountText | number,
  { decimals = 0, round = 'down', brief, trimZeros = false }: NumberStyle,
  tag: string,
  notation: Notation,
): SpeltAmount {
  const plain = new Amount(value).toDecimalPlaces(decimals, ROUNDING[round]);
  if (plain.e < MILLION_EXPONENT) {
    const count = plain.isZero() ? 0 : plain.toNumber();
    return { text: digitFormat(tag, plain.decimalPlaces()).format(count), count };
  }
  // Round before choosing the scale, or 999.9999 million would show as "1000 million".
  const large = plain.toSignificantDigits(4, ROUNDING[round]);
  const text = spellLarge(large, tag, brief && notation === 'words' ? 'short' : notation, trimZeros);
  return { text, count: MILLION };
}

function spellLarge(amount: Amount, tag: string, notation: Notation, trimZeros: boolean): Value {
  const mantissaAt = (exponent: number): Digits => {
    const mantissa = amount.times(`1e-${exponent}`);
    return {
      phrase: 'digits',
      value: mantissa.toNumber(),
      places: trimZeros ? mantissa.decimalPlaces() : 3 - mantissa.e,
    };
  };
  const step = digitsPerName(tag);
  const steps = Math.floor(amount.e / step);
  const scale = SCALES[steps - Math.floor(MILLION_EXPONENT / step)];
  if (scale && (notation === 'words' || notation === 'short')) {
    return withValues(scale[notation], { number: mantissaAt(steps * step) });
  }
  const exponent = notation === 'engineering' ? amount.e - (amount.e % 3) : amount.e;
  return `${spellDigits(mantissaAt(exponent), tag).text}e${exponent}`;
}

export function spellDigits({ value, places }: Digits, tag: string): SpeltAmount & { text: string } {
  // "1.000" takes the plural of a fraction, as in the German "1,000 Millionen".
  const count = places > 0 && Number.isInteger(value) ? value + 0.5 : value;
  return { text: mantissaFormat(tag, places).format(value), count };
}
