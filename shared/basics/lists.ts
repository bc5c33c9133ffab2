export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item, index: number) => number): number {
  return items.reduce((sum, item, index) => sum + valueOf(item, index), 0);
}

/** Two lists of the same length, side by side. */
export function pairUp<Left, Right>(left: readonly Left[], right: readonly Right[]): [Left, Right][] {
  return left.map((item, index) => [item, right[index] as Right]);
}

/** The first of the items with the highest value. */
export function bestOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item | undefined {
  const values = items.map(valueOf);
  return items[values.indexOf(Math.max(...values))];
}

export function hasRepeats(values: readonly (string | number)[]): boolean {
  return new Set(values).size < values.length;
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  const record = {} as Record<Key, Value>;
  for (const key of keys) record[key] = valueOf(key);
  return record;
}
