import type { ShipsView } from '../../../shared/branches/ships/view';
import { part, setShown, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import './order-board.css';
import html from './order-board.html?raw';
import { createOrderNote, type Posted } from './order-note';

export function mountOrderBoard(root: HTMLElement): (view: ShipsView) => void {
  const element = root.appendChild(stamp(html));
  // By place, so that the keyboard stays on its button, and a second press waits for the first one's answer.
  const showNotes = keyedList<Posted>(
    part(element, '.order-board__notes'),
    ({ place }) => place,
    createOrderNote,
  );
  return (view) => {
    showNotes(view.board.map((order, place) => ({ order, place, view })));
    setShown(part(element, '.order-board__bare'), view.board.length === 0);
  };
}
