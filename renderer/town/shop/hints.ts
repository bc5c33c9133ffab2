import type { Prerequisite } from '../../../shared/town/shop';
import { describeNeed } from '../../../shared/town/words/needs';
import { create, setAttribute, setText } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { signUrl } from '../pictures';

const nameOf = (need: Prerequisite) => say(describeNeed(need));

/** One for each hidden card: what is missing, and how near it is. */
export function mountHints(list: HTMLElement): (hints: Prerequisite[][]) => void {
  return keyedList<Prerequisite[]>(
    list,
    (needs) => needs.map(nameOf).join(),
    () => {
      const element = create('li', 'town-shop__hint card card--inset');
      const needs = create('div', 'town-shop__needs stack stack--tight');
      element.append(createPicture('town-shop__lock', signUrl('locked')), needs);
      return { element, update: keyedList(needs, nameOf, createNeed) };
    },
  );
}

function createNeed(first: Prerequisite): Row<Prerequisite> {
  const element = create('div', 'town-shop__need');
  const [count, meter] = [create('span', 'card__note'), create('progress', 'meter meter--good')];
  meter.ariaHidden = 'true';
  element.append(create('strong', '', nameOf(first)), ' ', count, meter);
  return {
    element,
    update(need) {
      const [have, wanted] = [need.have, 'level' in need ? need.level : need.count];
      setText(count, say('{have} so far, {more} to go', { have, more: wanted - have }));
      setAttribute(meter, 'value', (have / wanted).toFixed(2));
    },
  };
}
