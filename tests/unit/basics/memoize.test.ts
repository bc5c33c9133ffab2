import { expect, it } from 'vitest';
import { memoizeLatest } from '../../../shared/basics/memoize';

it('reuses a result for equal inputs, for each owner apart, and never for unequal ones', () => {
  const sum = memoizeLatest(({ numbers }) => ({ total: numbers.reduce((a, b) => a + b) }));
  const [one, other] = [{}, {}];
  const first = sum(one, { numbers: [1, 2] });
  expect(sum(other, { numbers: [5] })).toEqual({ total: 5 });
  expect(sum(one, { numbers: [1, 2] })).toBe(first);
  expect(sum(one, { numbers: [1, 3] })).toEqual({ total: 4 });
});
