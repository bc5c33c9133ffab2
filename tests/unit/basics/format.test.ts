import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { formatAmount, formatCount, formatDuration, NOTATIONS } from '../../../shared/basics/format';

describe('formatAmount', () => {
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
  ])('shows %s as %s', (amount, shown) => {
    expect(formatAmount(amount)).toBe(shown);
  });

  it('has four notations', () => {
    const shown = NOTATIONS.map((notation) => formatAmount(12_345_678, { notation }));
    expect(shown).toEqual(['12.34 million', '12.34M', '1.234e7', '12.34e6']);
  });

  it('keeps the decimals asked for, and no trailing zeros', () => {
    expect(
      ['1', '1.2', '1.728', '2.0736', '1234.5'].map((value) => formatAmount(value, { decimals: 3 })),
    ).toEqual(['1', '1.2', '1.728', '2.073', '1,234.5']);
  });

  it('moves to the next scale when rounding up reaches it', () => {
    expect(formatAmount(999_999_999, { round: 'up' })).toBe('1.000 billion');
    expect(formatAmount(999_999.5, { round: 'nearest' })).toBe('1.000 million');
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
          expect(formatAmount(amount, { notation, round })).toMatch(
            /^(\d{1,3}(,\d{3})?|\d{1,3}\.\d+( [a-z]+|[A-Z]\w*|e\d+))$/,
          );
        },
      ),
      { numRuns: 1000 },
    );
  });

  it('brackets the true amount between rounding down and up', () => {
    const read = (amount, round) =>
      new Amount(formatAmount(amount, { notation: 'engineering', round }).replace(',', ''));
    fc.assert(
      fc.property(amounts, (amount) => read(amount, 'down').lte(amount) && read(amount, 'up').gte(amount)),
    );
  });
});

it('shows a duration in its two largest units', () => {
  const shown = [0, 0.2, 45, 200, 3600, 3661, 187_200, Infinity].map(formatDuration);
  expect(shown).toEqual(['0 s', '1 s', '45 s', '3 min 20 s', '1 h', '1 h 1 min', '2 d 4 h', 'years']);
});

it('counts things in the singular and plural', () => {
  expect([formatCount(1, 'shift'), formatCount(1200, 'shift'), formatCount(2, 'dish', 'dishes')]).toEqual([
    '1 shift',
    '1,200 shifts',
    '2 dishes',
  ]);
});
