import type { Lot } from '../../../shared/town/content/lots';
import { create, motionAllowed, setAttribute, setText } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { lotName } from '../words';
import { middleOf, putAt } from './layout';
import type { Tag } from './scene';
import './tag.css';

const RISE = { marginTop: ['0px', '-46px'], opacity: [1, 1, 0] };

/** Labels that stand on lots, and keep their size at any zoom. */
export function mountTags(layer: HTMLElement): (tags: Tag[]) => void {
  return keyedList<Tag>(
    layer,
    (tag) => `${lotName(tag)} ${tag.tone}`,
    (first) => {
      const element = create('span', '');
      putAt(element, middleOf(first));
      return {
        element,
        update({ text, tone }) {
          setAttribute(element, 'class', `tag tag--${tone}`);
          setText(element, text);
        },
      };
    },
  );
}

/** A figure that floats up from a lot and is gone. */
export function floatTag(layer: HTMLElement, lot: Lot, text: string, delay = 0): void {
  if (!motionAllowed()) return;
  const element = layer.appendChild(create('span', 'tag tag--floating', text));
  putAt(element, middleOf(lot));
  const flight = element.animate(RISE, { duration: 1100, delay, easing: 'ease-out' });
  flight.onfinish = () => element.remove();
}
