import fc from 'fast-check';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { readTranslations } from '../../../build/text/translations';
import { asPrice } from '../../../renderer/ui/numbers';
import { Amount } from '../../../shared/basics/amount';
import { NOTATIONS } from '../../../shared/text/numbers';
import { asAmount, asDuration, asList, asTimeOfDay } from '../../../shared/text/phrase';
import { speakerOf } from './speakers';

const translations = readTranslations(path.resolve(import.meta.dirname, '../../..'));

function sayerOf(tag, notation) {
  const { say } = speakerOf(tag, translations.find((each) => each.tag === tag).catalogue, notation);
  return (phrase) => say(phrase).replaceAll(/\s/g, ' ');
}

it.each([
  ['de', '1.234', '1,000 Billionen', '1 Billion', 'a, b und c'],
  ['es', '1234', '1,000 billones', '1 billón', 'a, b y c'],
  ['fr', '1 234', '1,000 billion', '1 billion', 'a, b et c'],
  ['pt-BR', '1.234', '1,000 trilhão', '1 trilhão', 'a, b e c'],
  ['ru', '1 234', '1,000 трлн', '1 трлн', 'a, b и c'],
  ['ja', '1,234', '1.000兆', '1兆', 'a、b、c'],
  ['zh-CN', '1,234', '1.000兆', '1兆', 'a、b和c'],
])('%s has its own separators, large numbers and lists', (tag, ...expected) => {
  const phrases = [
    asAmount(1234),
    asAmount(1e12),
    asAmount(1e12, { trimZeros: true }),
    asList(['a', 'b', 'c'], 'and'),
  ];
  expect(phrases.map(sayerOf(tag))).toEqual(expected);
});

it('counts in fours in Japanese, and has its own units of time', () => {
  const amounts = ['1234567', '99999999', '1e8', '1.2345e15', '9.999e55', '1e56'].map((each) =>
    asAmount(each),
  );
  expect([...amounts, asDuration(200)].map(sayerOf('ja'))).toEqual([
    '123.4万',
    '9999万',
    '1.000億',
    '1234兆',
    '9999恒河沙',
    '1.000e56',
    '3分20秒',
  ]);
});

it('tells the time of day by each language’s clock', () => {
  const times = [8 * 60 + 5, 12 * 60, 16 * 60 + 30].map(asTimeOfDay);
  expect(times.map((time) => speakerOf('en-GB').say(time))).toEqual(['8:05 am', '12:00 pm', '4:30 pm']);
  expect(times.map(sayerOf('de'))).toEqual(['8:05', '12:00', '16:30']);
});

describe.each(translations.map(({ tag }) => tag))('in %s', (tag) => {
  it.each(NOTATIONS)('no two sizes look alike, in the notation %s', (notation) => {
    const shown = Array.from({ length: 60 }, (_, power) => sayerOf(tag, notation)(asAmount(`2e${power}`)));
    expect(new Set(shown).size).toBe(shown.length);
  });

  it('a count that is short of a price never looks the same as it, and one that has just reached it does', () => {
    const prices = fc
      .tuple(fc.integer({ min: 1, max: 99_999_999 }), fc.nat(50))
      .map(([digits, power]) => new Amount(`${digits}e${power}`));
    fc.assert(
      fc.property(prices, fc.constantFrom(...NOTATIONS), (price, notation) => {
        const say = sayerOf(tag, notation);
        expect(say(asAmount(price.times('0.9999999999')))).not.toBe(say(asPrice(price.toString(), false)));
        expect(say(asAmount(price))).toBe(say(asPrice(price.toString(), true)));
      }),
    );
  });
});
