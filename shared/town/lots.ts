export interface Lot {
  x: number;
  y: number;
}

/** The larger of the two axis distances, so that areas of effect are squares. */
export function distance(from: Lot, to: Lot): number {
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
}

export function findAt<Thing extends Lot>(things: readonly Thing[], { x, y }: Lot): Thing | undefined {
  return things.find((thing) => thing.x === x && thing.y === y);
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
