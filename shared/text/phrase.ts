import type { Amount, AmountText } from '../basics/amount';

/**
 * Something to tell the player, not yet in any language. It is plain data, so rules and content tables
 * can hold it and views can carry it. Only the edges, main and the page, turn it into words.
 */
export type Phrase =
  Message | AmountPhrase | Digits | DurationPhrase | MomentPhrase | TimeOfDayPhrase | ListPhrase;

/** A string is shown as it is, and never read as a pattern: it may be a player's own text. */
export type Value = Phrase | string | number;
export type Values = Record<string, Value>;

export interface Message {
  phrase: 'message';
  /** The English, in ICU MessageFormat. It is also the key in every catalogue. */
  source: string;
  context?: string;
  values?: Values;
}

export interface NumberStyle {
  /** Decimal places kept below a million. Trailing zeros are dropped. */
  decimals?: number;
  /** Down unless told otherwise: the player never has less than is shown. */
  round?: 'down' | 'up' | 'nearest';
  /** For where there is no room for "quadrillion". */
  brief?: boolean;
  /** "10 million" and not "10.00 million", for a round figure that never changes. */
  trimZeros?: boolean;
}

interface AmountPhrase extends NumberStyle {
  phrase: 'amount';
  amount: AmountText | number;
}

/** The figure in "1.500 million": so many decimal places, whatever the notation. */
export interface Digits {
  phrase: 'digits';
  value: number;
  places: number;
}

interface DurationPhrase {
  phrase: 'duration';
  seconds: number;
}

interface MomentPhrase {
  phrase: 'moment';
  time: number;
}

interface TimeOfDayPhrase {
  phrase: 'timeOfDay';
  minute: number;
}

export type ListJoin = 'and' | 'or' | 'commas' | 'sentences';

interface ListPhrase {
  phrase: 'list';
  items: readonly Value[];
  join: ListJoin;
}

/** The extractor finds only what is written out in the call. */
export type Literal<Source extends string> = string extends Source ? never : Source;

/** Marks English for translation: a whole sentence, or a name. */
export function msg<Source extends string>(source: Literal<Source>, values?: Values): Message {
  return values ? { phrase: 'message', source, values } : { phrase: 'message', source };
}

/** For a word that a translator could take two ways: `msgFor('sign on the door', 'Open')`. */
export function msgFor<Source extends string>(
  context: string,
  source: Literal<Source>,
  values?: Values,
): Message {
  return { phrase: 'message', source, context, ...(values && { values }) };
}

/** Fills in a message that a content table left open. */
export function withValues(message: Message, values: Values): Message {
  return { ...message, values: { ...message.values, ...values } };
}

/** In the player's notation. It can also choose a plural. */
export function asAmount(amount: Amount | AmountText | number, style?: NumberStyle): Phrase {
  return { phrase: 'amount', amount: typeof amount === 'object' ? amount.toString() : amount, ...style };
}

export function asDuration(seconds: number): Phrase {
  return { phrase: 'duration', seconds };
}

/** A date and time of day. */
export function asMoment(time: number): Phrase {
  return { phrase: 'moment', time };
}

/** "8:05 am", from minutes after midnight. */
export function asTimeOfDay(minute: number): Phrase {
  return { phrase: 'timeOfDay', minute };
}

export function asList(items: readonly Value[], join: ListJoin): Phrase {
  return { phrase: 'list', items, join };
}

/** Whole sentences, one after another. */
export function asSentences(...sentences: (Value | false | null | undefined)[]): Phrase {
  return asList(
    sentences.filter((sentence) => sentence !== false && sentence !== null && sentence !== undefined),
    'sentences',
  );
}

export function isPhrase(value: unknown): value is Phrase {
  return typeof value === 'object' && value !== null && 'phrase' in value;
}

/** `Data` once each phrase in it has been put into words. */
export type Said<Data> = Data extends Phrase
  ? string
  : Data extends object
    ? { [Key in keyof Data]: Said<Data[Key]> }
    : Data;
