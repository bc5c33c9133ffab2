import { expect } from 'vitest';
import { Refusal } from '../../shared/basics/refusal';

/** An amount is compared by its value, whatever its style. */
function plainValues({ values = {} }) {
  const plain = (value) => (value.phrase === 'amount' ? value.amount : value);
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, plain(value)]));
}

export function refusalOf(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  return undefined;
}

expect.extend({
  /** `expect(() => buy()).toRefuse('tooFewCoins', { price: 100 })`: the cause and its figures, never the wording. */
  toRefuse(act, id, values = {}) {
    const refusal = refusalOf(act);
    const actual = refusal && { id: refusal.id, values: plainValues(refusal.reason) };
    const expected = { id: id ?? expect.any(String), values: expect.objectContaining(values) };
    const message = () => `expected ${this.isNot ? 'no' : 'a'} refusal ${id ?? ''}`;
    return { pass: this.equals(actual, expected), actual, expected, message };
  },
});
