import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { NOTATIONS } from '../../../shared/text/numbers';
import { asAmount, asDuration, msg } from '../../../shared/text/phrase';
import { say } from '../english';
import { speakerOf } from './speakers';

const shown = (amount, { notation, ...style } = {}) =>
  speakerOf('en-GB', {}, notation).say(asAmount(amount, style));

describe('an amount', () => {
  it.each([
    ['0', '0'],
    ['-0', '0'],
    ['0.999', '0'],
    ['1234.9', '1,234'],
    ['999999.9', '999,999'],
    ['1234567', '1.234 million'],
    ['999999999', '999.9 million'],
    ['1e21', '1.000 sextillion'],
    ['9.87654e44', '987.6 tredecillion'],
    ['1e45', '1.000e45'],
    ['8.0551e395', '8.055e395'],
    ['1e9999999', '1.000e9999999'],
  ])('shows %s as %s', (amount, words) => {
    expect(shown(amount)).toBe(words);
  });

  it('has four notations', () => {
    const samples = NOTATIONS.map((notation) => shown(12_345_678, { notation }));
    expect(samples).toEqual(['12.34 million', '12.34M', '1.234e7', '12.34e6']);
  });

  it('takes the short form of words where it must be brief, and leaves other notations alone', () => {
    expect(shown(12_345_678, { brief: true })).toBe('12.34M');
    expect(shown('7.534e28', { brief: true })).toBe('75.34\u00a0Oc');
    expect(shown(12_345_678, { brief: true, notation: 'scientific' })).toBe('1.234e7');
  });

  it('trims the zeros of a large figure when asked, and none before the point', () => {
    const trimmed = [1000, 1e7, 1.5e9, 1e45].map((value) => shown(value, { trimZeros: true }));
    expect(trimmed).toEqual(['1,000', '10 million', '1.5 billion', '1e45']);
  });

  it('has the separators and scales of its language', () => {
    const german = speakerOf('de', { '10^9, or 10^8 in fours\u0004{number} billion': '{number} Milliarden' });
    expect(german.say(asAmount(1234.5, { decimals: 1 }))).toBe('1.234,5');
    expect(german.say(asAmount('1.234e9'))).toBe('1,234 Milliarden');
  });

  it('keeps the decimals asked for, and no trailing zeros', () => {
    expect(['1', '1.2', '1.728', '2.0736', '1234.5'].map((value) => shown(value, { decimals: 3 }))).toEqual([
      '1',
      '1.2',
      '1.728',
      '2.073',
      '1,234.5',
    ]);
  });

  it('moves to the next scale when rounding up reaches it', () => {
    expect(shown(999_999_999, { round: 'up' })).toBe('1.000 billion');
    expect(shown(999_999.5, { round: 'nearest' })).toBe('1.000 million');
  });

  const amounts = fc
    .tuple(fc.integer({ min: 1, max: 99_999_999 }), fc.integer({ min: -4, max: 60 }))
    .map(([digits, exponent]) => new Amount(`${digits}e${exponent}`));

  it('is always well formed', () => {
    fc.assert(
      fc.property(
        amounts,
        fc.constantFrom(...NOTATIONS),
        fc.constantFrom('down', 'up', 'nearest'),
        (amount, notation, round) => {
          expect(shown(amount, { notation, round })).toMatch(
            /^(\d{1,3}(,\d{3})?|\d{1,3}\.\d+( [a-z]+|[MBT]|\u00a0[A-Z]\w+|e\d+))$/,
          );
        },
      ),
      { numRuns: 1000 },
    );
  });

  it('brackets the true amount between rounding down and up', () => {
    const read = (amount, round) =>
      new Amount(shown(amount, { notation: 'engineering', round }).replace(',', ''));
    fc.assert(
      fc.property(amounts, (amount) => read(amount, 'down').lte(amount) && read(amount, 'up').gte(amount)),
    );
  });
});

it('shows a plain number whole, or to three places', () => {
  expect([1200, 0.1 + 0.2, 2 / 3, -5, 2e6].map((value) => say(msg('{value}', { value })))).toEqual([
    '1,200',
    '0.3',
    '0.667',
    '-5',
    '2.000 million',
  ]);
});

it('shows a duration in its two largest units', () => {
  const durations = [0, 0.2, 45, 200, 3600, 3661, 187_200, Infinity].map((seconds) =>
    say(asDuration(seconds)),
  );
  expect(durations).toEqual(['0 s', '1 s', '45 s', '3 min 20 s', '1 h', '1 h 1 min', '2 d 4 h', 'years']);
});
