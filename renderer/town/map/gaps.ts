import { allLots, type Lot } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';
import { LOT } from '../../art/town/projection';
import { create } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import './gaps.css';
import { putAt } from './layout';

/** Empty lots with two of the three lots before them built on, which is enough to hide them. */
export function hiddenLots(mapSize: number, buildings: readonly Lot[]): Lot[] {
  const built = new Set(buildings.map(lotName));
  const has = (x: number, y: number) => built.has(lotName({ x, y }));
  return allLots(mapSize).filter(
    ({ x, y }) => !has(x, y) && [has(x + 1, y), has(x, y + 1), has(x + 1, y + 1)].filter(Boolean).length >= 2,
  );
}

/** Outlines empty lots through the buildings that hide them. */
export function mountGaps(plane: HTMLElement): (lots: readonly Lot[]) => void {
  return keyedList<Lot>(plane, lotName, ({ x, y }) => {
    const element = create('div', 'gap');
    putAt(element, [x * LOT, y * LOT]);
    return { element, update() {} };
  });
}
