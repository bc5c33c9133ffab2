import type { BookView } from '../../../shared/recipes/book/view';
import { CHOICES, PARTS, type IngredientId, type Part } from '../../../shared/recipes/content/ingredients';
import { PART_NAMES } from '../../../shared/recipes/content/larder-words';
import { playSound } from '../../audio/audio';
import { create, part, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { PART_CHOSEN } from '../sounds';
import type { Draft } from './draft';
import { createIngredient } from './ingredient';
import './larder.css';
import html from './larder.html?raw';
import { makePick } from './pick';

interface Jar {
  id: IngredientId;
  isOwned: boolean;
  isChosen: boolean;
}

/** The right page: a shelf for each part, from which the draft is chosen. */
export function mountLarder(spread: HTMLElement, choose: (chosen: Draft) => void) {
  const larder = part(spread.appendChild(stamp(html)), '.larder');

  function jarRow(name: Part, { id, isOwned }: Jar): Row<Jar> {
    if (!isOwned) return { element: createIngredient('div', id, false), update() {} };
    const element = createIngredient('label', id, true);
    const radio = makePick(element, name, () => {
      playSound(PART_CHOSEN[name]);
      choose({ [name]: id });
    });
    return { element, update: ({ isChosen }) => (radio.checked = isChosen) };
  }

  const shelves = PARTS.map((name) => {
    const shelf = larder.appendChild(create('div', 'larder__shelf'));
    shelf.role = 'radiogroup';
    shelf.ariaLabel = say(PART_NAMES[name]);
    shelf.append(create('span', 'larder__label', shelf.ariaLabel));
    const show = keyedList<Jar>(
      shelf.appendChild(create('div', 'larder__jars')),
      ({ id, isOwned }) => `${id} ${isOwned}`,
      (jar) => jarRow(name, jar),
    );
    return { name, show };
  });

  return {
    update({ ingredients }: BookView, draft: Draft): void {
      for (const { name, show } of shelves)
        show(
          CHOICES[name].map((id) => ({
            id,
            isOwned: ingredients.includes(id),
            isChosen: draft[name] === id,
          })),
        );
    },
    firstControl: () =>
      larder.querySelector<HTMLElement>('[name="dough"]:checked') ?? part(larder, '[name="dough"]'),
  };
}
