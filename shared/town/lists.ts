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

/** The lowest id, from 1 up, that none of these has. Reusing ids keeps them small for good. */
export function freeId(things: readonly { id: number }[]): number {
  const taken = new Set(things.map(({ id }) => id));
  let id = 1;
  while (taken.has(id)) id += 1;
  return id;
}
