import { dequal } from 'dequal/lite';

const MOST_CACHED = 2000;

/** Caches a pure function of strings and numbers. */
export function memoize<Args extends (string | number)[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  return memoizeBy((args) => (args.length === 1 ? args[0] : args.join()), compute);
}

/** Caches a function whose result `keyOf` settles. A full cache starts again, so months of play cannot grow it. */
export function memoizeBy<Args extends unknown[], Result>(
  keyOf: (args: Args) => string | number | undefined,
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  const results = new Map<string | number | undefined, Result>();
  return (...args) => {
    const key = keyOf(args);
    const known = results.get(key);
    if (known !== undefined) return known;
    if (results.size >= MOST_CACHED) results.clear();
    const result = compute(...args);
    results.set(key, result);
    return result;
  };
}

/** Caches a function of an object that never changes, for as long as that object lives. */
export function memoizeByObject<Key extends object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/**
 * Keeps the latest result for each owner, and reuses it while the inputs are equal by value.
 * `compute` sees the inputs alone, so nothing that it depends on can be left out of the key.
 */
export function memoizeLatest<Inputs extends object, Result>(
  compute: (inputs: Inputs) => Result,
): (owner: object, inputs: Inputs) => Result {
  const latest = new WeakMap<object, { inputs: Inputs; result: Result }>();
  return (owner, inputs) => {
    const known = latest.get(owner);
    if (known && dequal(known.inputs, inputs)) return known.result;
    const result = compute(inputs);
    latest.set(owner, { inputs, result });
    return result;
  };
}
