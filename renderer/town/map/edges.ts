import type { Lot } from '../../../shared/town/lots';
import { create } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { edgeNames } from './edge-names';
import './edges.css';
import { middleOf, putAt } from './layout';
import { watchForChange } from './watch';

/** The letters and numbers along the map's edges. Those of the lot being pointed at stand out. */
export function mountEdges(layer: HTMLElement): (mapSize: number, pointed: Lot | null) => void {
  const draw = keyedList<Lot & { text: string; isPointed: boolean }>(
    layer,
    ({ x, y }) => `${x} ${y}`,
    (first) => {
      const element = create('span', 'edge', first.text);
      putAt(element, middleOf(first));
      return {
        element,
        update: ({ isPointed }) => void element.classList.toggle('edge--pointed', isPointed),
      };
    },
  );
  const hasMoved = watchForChange();
  return (mapSize, pointed) => {
    if (!hasMoved(mapSize, pointed?.x, pointed?.y)) return;
    draw(
      edgeNames(mapSize).map((edge) => ({
        ...edge,
        isPointed: edge.x === pointed?.x || edge.y === pointed?.y,
      })),
    );
  };
}
