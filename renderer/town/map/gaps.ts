import { allLots, type Lot } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';
import { LOT } from '../../art/town/projection';
import { create } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import './gaps.css';
import { putAt } from './layout';

/** Up to this many empty lots among a town's buildings are hard to spot, even in the open. */
const FEW = 6;

/** The empty lots that are easy to miss: all of the last few, or else those with all three lots before them built on. */
export function hiddenLots(mapSize: number, buildings: readonly Lot[]): Lot[] {
  const built = new Set(buildings.map(({ x, y }) => y * mapSize + x));
  const has = (x: number, y: number) => x < mapSize && built.has(y * mapSize + x);
  const empty = allLots(mapSize).filter(({ x, y }) => !has(x, y));
  if (empty.length <= FEW) return empty;
  return empty.filter(({ x, y }) => has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1));
}

/** Outlines empty lots through the buildings that hide them. */
export function mountGaps(plane: HTMLElement): (lots: readonly Lot[]) => void {
  return keyedList<Lot>(plane, lotName, ({ x, y }) => {
    const element = create('div', 'gap');
    putAt(element, [x * LOT, y * LOT]);
    return { element, update() {} };
  });
}
