export interface Lot {
  x: number;
  y: number;
}

export function isSameLot(first: Lot, second: Lot): boolean {
  return first.x === second.x && first.y === second.y;
}

export function findAt<Thing extends Lot>(things: readonly Thing[], lot: Lot): Thing | undefined {
  return things.find((thing) => isSameLot(thing, lot));
}

export function isOnMap({ x, y }: Lot, size: number): boolean {
  return x < size && y < size;
}

/** Row by row. */
export function allLots(size: number): Lot[] {
  return Array.from({ length: size * size }, (_, index) => ({
    x: index % size,
    y: Math.floor(index / size),
  }));
}

/** The larger of the two axis distances, so that areas of effect are squares. */
export function distance(from: Lot, to: Lot): number {
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
}
