import type { Lot } from '../lots';

export function columnName(x: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + x);
}

export function rowName(y: number): string {
  return `${y + 1}`;
}

/** "A1" is the far corner. The map grows away from it, so a lot keeps its name. */
export function lotName({ x, y }: Lot): string {
  return columnName(x) + rowName(y);
}
