import { MINUTE } from '../basics/time';
import { momentFormat, timeOfDayFormat } from './dates';
import { spellDuration } from './durations';
import { ENGLISH, formatsOf, keyOf, type Language } from './language';
import { joinList } from './lists';
import { spellAmount, spellDigits, type Notation, type SpeltAmount } from './numbers';
import { compilePattern, HAS_SYNTAX } from './patterns';
import {
  isPhrase,
  type Literal,
  type Message,
  type NumberStyle,
  type Phrase,
  type Said,
  type Value,
  type Values,
} from './phrase';

/** For each `<tag>` in a message, what to make of the words inside it. */
export type Tags<Part> = Record<string, (inside: (string | Part)[]) => Part>;

export interface Speaker {
  /** Every word that a player meets comes out of this. */
  say: {
    (phrase: Phrase): string;
    <Source extends string>(source: Literal<Source>, values?: Values): string;
  };
  /** For what may be a phrase, a number, or text that is shown as it is. */
  sayValue: (value: Value) => string;
  /** For a sentence with markup inside it. */
  sayParts: <Part extends object>(message: Message, tags: Tags<Part>) => (string | Part)[];
  /** A copy of plain data, with words for each of its phrases. */
  sayAll: <Data>(data: Data) => Said<Data>;
}

const WHOLE: NumberStyle = {};
const FRACTION: NumberStyle = { decimals: 3, round: 'nearest' };

/** Both are asked afresh for each phrase, so that a change of either holds at once. */
export function createSpeaker(language: () => Language, notation: () => Notation): Speaker {
  const variety = () => formatsOf(language());

  function wordsFor(value: Value): string {
    if (typeof value === 'string') return value;
    if (isFigure(value)) return wordsFor(spell(value).text);
    switch (value.phrase) {
      case 'message':
        // An empty value at either end leaves no space behind.
        return partsOf<never>(value, {}).join('').trim();
      case 'duration':
        return wordsFor(spellDuration(value.seconds));
      case 'moment':
        return momentFormat(variety()).format(value.time);
      case 'timeOfDay':
        return timeOfDayFormat(variety()).format(value.minute * MINUTE);
      case 'list':
        return joinList(value.items.map(wordsFor), value.join, language().tag, wordsFor);
    }
  }

  function spell(value: Figure): SpeltAmount {
    const tag = variety();
    if (typeof value === 'number')
      return spellAmount(value, Number.isInteger(value) ? WHOLE : FRACTION, tag, notation());
    return value.phrase === 'digits'
      ? spellDigits(value, tag)
      : spellAmount(value.amount, value, tag, notation());
  }

  function partsOf<Part extends object>(message: Message, tags: Tags<Part>): (string | Part)[] {
    const { tag, catalogue } = language();
    const translation = catalogue[keyOf(message)];
    const pattern = translation ?? message.source;
    if (!HAS_SYNTAX.test(pattern)) return [pattern];

    const values: Record<string, unknown> = {};
    for (const [name, value] of Object.entries(message.values ?? {})) values[name] = argumentFor(value);
    for (const [name, make] of Object.entries(tags)) values[name] = (inside: Part[]) => make(plain(inside));
    // A message that falls back to English needs English plurals too.
    const format = compilePattern(pattern, translation === undefined ? ENGLISH.tag : tag);
    return plain([format.format<unknown>(values)].flat() as Part[]);
  }

  function argumentFor(value: Value): string | Count {
    if (!isFigure(value)) return wordsFor(value);
    const { text, count } = spell(value);
    return new Count(wordsFor(text), count);
  }

  function sayAll(data: unknown): unknown {
    if (isPhrase(data)) return wordsFor(data);
    if (Array.isArray(data)) return data.map(sayAll);
    if (typeof data !== 'object' || data === null) return data;
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, sayAll(value)]));
  }

  return {
    say: (what: Phrase | string, values?: Values) =>
      wordsFor(typeof what === 'string' ? { phrase: 'message', source: what, values } : what),
    sayValue: wordsFor,
    sayParts: partsOf,
    sayAll: sayAll as Speaker['sayAll'],
  };
}

/** What can choose a plural. */
type Figure = number | Extract<Phrase, { phrase: 'amount' | 'digits' }>;

function isFigure(value: Value): value is Figure {
  if (typeof value !== 'object') return typeof value === 'number';
  return value.phrase === 'amount' || value.phrase === 'digits';
}

/** A number to the plural rules, and its spelling in the sentence. */
class Count {
  constructor(
    private readonly words: string,
    private readonly count: number,
  ) {}

  valueOf(): number {
    return this.count;
  }

  toString(): string {
    return this.words;
  }
}

function plain<Part>(parts: (string | Part | Count)[]): (string | Part)[] {
  return parts.map((part) => (part instanceof Count ? part.toString() : part));
}
