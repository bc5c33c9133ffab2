const MOST_CACHED = 2000;

/** Caches a pure function. A full cache starts again, so months of play cannot grow it. */
export function memoize<Args extends (string | number)[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = args.join();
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
    const result = results.get(key) ?? compute(key);
    results.set(key, result);
    return result;
  };
}
