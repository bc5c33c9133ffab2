import { sumOf } from './lists';

/** A random stream that is saved with the game, so the same save always plays out the same way. */
export interface Random {
  state: number;
}

export function newRandom(seed: number): Random {
  return { state: seed >>> 0 };
}

/** From 0 up to, but not including, 1: a Weyl sequence through MurmurHash3's finaliser. */
export function randomFraction(random: Random): number {
  random.state = (random.state + 0x9e3779b9) >>> 0;
  let mixed = Math.imul(random.state ^ (random.state >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** From `lowest` to `highest`, both included. */
export function randomInteger(random: Random, lowest: number, highest: number): number {
  return lowest + Math.floor(randomFraction(random) * (highest - lowest + 1));
}

export function randomChoice<Item>(
  random: Random,
  items: readonly Item[],
  weightOf: (item: Item) => number = () => 1,
): Item {
  let remaining = randomFraction(random) * sumOf(items, weightOf);
  const chosen = items.find((item) => (remaining -= weightOf(item)) < 0) ?? items.at(-1);
  if (chosen === undefined) throw new Error('There is nothing to choose from');
  return chosen;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, place: randomFraction(random) }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);
}

/** For a stream of its own. */
export function randomSeed(random: Random): number {
  return randomInteger(random, 0, 0xffffffff);
}
