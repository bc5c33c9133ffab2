import type { Lot } from '../../../shared/town/lots';
import { columnName, rowName } from '../../../shared/town/words/lots';

/** In lots, from the middle of the last row or column. */
const BEYOND = 0.85;

/** Where the letters and numbers stand: along the two near edges, where no building can hide them. */
export function edgeNames(mapSize: number, beyond = BEYOND): (Lot & { text: string })[] {
  const edge = mapSize - 1 + beyond;
  return Array.from({ length: mapSize }).flatMap((_, index) => [
    { x: index, y: edge, text: columnName(index) },
    { x: edge, y: index, text: rowName(index) },
  ]);
}
