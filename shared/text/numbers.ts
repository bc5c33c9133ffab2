import { Amount, type AmountText } from '../basics/amount';
import { memoize } from '../basics/memoize';
import { msg, msgFor, withValues, type NumberStyle, type Value } from './phrase';

export const NOTATIONS = ['words', 'short', 'scientific', 'engineering'] as const;
export type Notation = (typeof NOTATIONS)[number];

const ROUNDING = { down: Amount.ROUND_DOWN, up: Amount.ROUND_UP, nearest: Amount.ROUND_HALF_UP };
const MILLION_EXPONENT = 6;

// From a million up, one for each three digits. Beyond them, every notation turns scientific.
const SCALES = [
  { words: msg('{number} million'), short: msgFor('million', '{number}M') },
  { words: msg('{number} billion'), short: msgFor('billion', '{number}B') },
  { words: msg('{number} trillion'), short: msgFor('trillion', '{number}T') },
  { words: msg('{number} quadrillion'), short: msgFor('quadrillion', '{number}Qa') },
  { words: msg('{number} quintillion'), short: msgFor('quintillion', '{number}Qi') },
  { words: msg('{number} sextillion'), short: msgFor('sextillion', '{number}Sx') },
  { words: msg('{number} septillion'), short: msgFor('septillion', '{number}Sp') },
  { words: msg('{number} octillion'), short: msgFor('octillion', '{number}Oc') },
  { words: msg('{number} nonillion'), short: msgFor('nonillion', '{number}No') },
  { words: msg('{number} decillion'), short: msgFor('decillion', '{number}Dc') },
  { words: msg('{number} undecillion'), short: msgFor('undecillion', '{number}UDc') },
  { words: msg('{number} duodecillion'), short: msgFor('duodecillion', '{number}DDc') },
  { words: msg('{number} tredecillion'), short: msgFor('tredecillion', '{number}TDc') },
];

const digitFormat = memoize(
  (tag: string, places: number) =>
    new Intl.NumberFormat(tag, { minimumFractionDigits: places, maximumFractionDigits: places }),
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
  return { text, count: 10 ** MILLION_EXPONENT };
}

function spellLarge(amount: Amount, tag: string, notation: Notation, trimZeros: boolean): Value {
  const mantissaAt = (exponent: number) => {
    const mantissa = amount.times(`1e-${exponent}`);
    return digitFormat(tag, trimZeros ? mantissa.decimalPlaces() : 3 - mantissa.e).format(
      mantissa.toNumber(),
    );
  };
  const thousandsExponent = amount.e - (amount.e % 3);
  const scale = SCALES[(thousandsExponent - MILLION_EXPONENT) / 3];
  if (scale && (notation === 'words' || notation === 'short')) {
    return withValues(scale[notation], { number: mantissaAt(thousandsExponent) });
  }
  const exponent = notation === 'engineering' ? thousandsExponent : amount.e;
  return `${mantissaAt(exponent)}e${exponent}`;
}
