/** The lowest id, from 1 up, that none of these has. Reusing ids keeps them small for good. */
export function freeId(things: readonly { id: number }[]): number {
  const taken = new Set(things.map(({ id }) => id));
  let id = 1;
  while (taken.has(id)) id += 1;
  return id;
}
