/** A number from 0 up to 1 that is always the same for the same seeds, so scenery and faces never change. */
export function scatter(...seeds: number[]): number {
  const wave = Math.sin(seeds.reduce((mixed, seed) => mixed * 1.618 + seed * 12.9898, 7)) * 43758.5453;
  return wave - Math.floor(wave);
}

export function pick<Item>(items: readonly [Item, ...Item[]], ...seeds: number[]): Item {
  return items[Math.floor(scatter(...seeds) * items.length)] ?? items[0];
}
