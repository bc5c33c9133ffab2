import { lotName } from '../../../shared/town/words/lots';
import { create, setText } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { middleOf, putAt } from './layout';
import './marks.css';
import type { Mark } from './overlays';

/** An overlay's figures. Unlike tags they are never measured or thinned out, so there can be one on every lot. */
export function mountMarks(layer: HTMLElement): (marks: readonly Mark[]) => void {
  return keyedList<Mark>(layer, lotName, (first) => {
    const element = create('span', 'mark');
    putAt(element, middleOf(first));
    return {
      element,
      update({ text, heat }) {
        setText(element, text);
        element.style.setProperty('--heat', heat.toFixed(2));
        element.classList.toggle('mark--top', heat === 1);
      },
    };
  });
}
