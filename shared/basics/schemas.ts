import * as z from 'zod';
import { msg } from '../text/phrase';
import { Amount } from './amount';
import { hasRepeats } from './lists';
import { fault } from './parse';

// Stricter than decimal.js, which also takes "NaN", "-5", "0x10" and exponents that take minutes to print.
const AMOUNT_TEXT = /^\d{1,60}(\.\d{1,60})?(e[+-]?\d{1,7})?$/;

/** To the game's precision, so that what is written back is never longer than may be read. */
const toAmount = (text: string) => new Amount(text).toSignificantDigits();

/** As it will be written back, too: "99e9999999" becomes "9.9e+10000000". */
const isAmountText = (text: string) => AMOUNT_TEXT.test(text) && AMOUNT_TEXT.test(toAmount(text).toString());

/** Text in a save, an Amount in the game. Checked in both directions. */
export const amountSchema = z.codec(
  z.string().refine(isAmountText, fault(msg('expected a number from 0 to 1e9999999'))),
  z.custom<Amount>((value) => Amount.isDecimal(value)),
  { decode: toAmount, encode: (amount) => amount.toString() },
);

/** A whole number of things, from 0 up. */
export const countSchema = z.int().nonnegative();

/** How far from 1970 a JavaScript Date can be, either way. */
const END_OF_TIME = 8.64e15;

/** A date and time, in milliseconds since 1970. */
export const momentSchema = z.int().min(-END_OF_TIME).max(END_OF_TIME);

/** Things that are owned once or not at all. */
export function distinctIdsSchema<Id extends string>(ids: readonly Id[]) {
  return z
    .array(z.enum(ids))
    .max(ids.length)
    .refine((owned) => !hasRepeats(owned), fault(msg('something is owned twice')));
}

export const randomSchema = z.object({ state: z.uint32() });

/** A length of time, or a moment on the Career's clock. */
export const millisecondsSchema = z.number().min(0).max(Number.MAX_SAFE_INTEGER);
