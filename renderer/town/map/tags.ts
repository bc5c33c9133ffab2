import type { Lot } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';
import { PAVINGS } from '../../art/districts/paving';
import { create, motionAllowed, setText } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { middleOf, putAt } from './layout';
import type { Tag } from './scene';
import './tag.css';

const RISE = { marginTop: ['0px', '-46px'], opacity: [1, 1, 0] };
/** Screen pixels of a label that can be covered without touching its words. */
const WORDLESS_EDGE = 4;

/** Labels that stand on lots, and keep their size at any zoom. */
export function mountTags(layer: HTMLElement) {
  const draw = keyedList<Tag>(
    layer,
    (tag) => `${lotName(tag)} ${tag.tone}`,
    (first) => {
      const element = create('span', `tag tag--${first.tone}`);
      putAt(element, middleOf(first));
      return {
        element,
        update({ text, family, hoped = false }) {
          if (family) element.style.setProperty('--sign', PAVINGS[family].sign);
          setText(element, text);
          element.classList.toggle('tag--hoped', hoped);
        },
      };
    },
  );

  /** Where labels would hide each other's words, only the most important shows. The panel lists them all. */
  function thinOut(): void {
    const labels = [...layer.querySelectorAll('.tag:not(:empty)')].reverse();
    const kept: DOMRect[] = [];
    for (const [label, box] of labels.map((each) => [each, each.getBoundingClientRect()] as const)) {
      const isCovered = kept.some((other) => overlap(box, other));
      label.classList.toggle('tag--covered', isCovered);
      if (!isCovered) kept.push(box);
    }
  }

  return {
    thinOut,
    update(tags: Tag[]): void {
      draw(tags);
      thinOut();
    },
  };
}

function overlap(first: DOMRect, second: DOMRect): boolean {
  const across = Math.min(first.right, second.right) - Math.max(first.left, second.left);
  const down = Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top);
  return Math.min(across, down) > WORDLESS_EDGE;
}

/** A figure that floats up from a lot and is gone. */
export function floatTag(layer: HTMLElement, lot: Lot, text: string, delay = 0): void {
  if (!motionAllowed()) return;
  const element = layer.appendChild(create('span', 'tag tag--floating', text));
  putAt(element, middleOf(lot));
  const flight = element.animate(RISE, { duration: 1100, delay, easing: 'ease-out' });
  flight.onfinish = () => element.remove();
}
