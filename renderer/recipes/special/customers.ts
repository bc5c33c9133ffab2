import { CHARACTERS } from '../../../shared/cafe/content/characters';
import type { Opinion } from '../../../shared/cafe/tastes';
import type { SpecialView } from '../../../shared/cafe/views/special';
import { INGREDIENTS, type IngredientId } from '../../../shared/recipes/content/ingredients';
import type { Mood } from '../../../shared/regulars/content/story';
import { imageUrl } from '../../art/drawing';
import { drawUnknownTaste } from '../../art/recipes/cake-stand';
import { portraitUrl } from '../../regulars/faces';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { ingredientUrl } from '../pictures';
import html from './customer.html?raw';
import './customers.css';
import { createMarked } from './pictures';

type Customer = SpecialView['customers'][number] & { opinion: Opinion; tip: number };

const MOODS: Record<Opinion, Mood> = {
  loves: 'happy',
  likes: 'happy',
  indifferent: 'calm',
  dislikes: 'cross',
};
const UNKNOWN = imageUrl(drawUnknownTaste());

/** The eight, at the counter, with what is known of their tastes and what they make of the special. */
export function mountCustomers(list: HTMLElement): (view: SpecialView) => void {
  const show = keyedList<Customer>(list, ({ who }) => who, createCustomer);
  return ({ special, choices, customers }) => {
    const opinions = choices.find(({ recipe }) => recipe === special)?.opinions ?? [];
    show(
      customers.map((customer) => ({
        ...customer,
        opinion: 'indifferent',
        tip: 0,
        ...opinions.find(({ who }) => who === customer.who),
      })),
    );
  };
}

function createCustomer({ who }: Customer): Row<Customer> {
  const element = stamp(html);
  const bubble = part(element, '.taster__tip');
  let drawn = '';
  setText(part(element, '.taster__name'), say(CHARACTERS[who].name));
  return {
    element,
    update({ likes, dislikes, opinion, tip }) {
      setPicture(part(element, '.taster__portrait', HTMLImageElement), portraitUrl(who, MOODS[opinion]));
      setShown(bubble, opinion !== 'indifferent');
      setText(bubble, tip > 0 ? say('Tips {tip}', { tip }) : say('No tip'));
      bubble.classList.toggle('taster__tip--none', tip === 0);
      const key = JSON.stringify([likes, dislikes]);
      if (key === drawn) return;
      drawn = key;
      part(element, '.taster__tastes').replaceChildren(
        createTaste('likes', likes[0]),
        createTaste('likes', likes[1]),
        createTaste('dislikes', dislikes),
      );
    },
  };
}

function createTaste(opinion: 'likes' | 'dislikes', id: IngredientId | null | undefined): HTMLElement {
  const words = describeTaste(opinion, id);
  const taste = createMarked(id ? ingredientUrl(id) : UNKNOWN, opinion, words);
  attachTip(taste, () => ({ lines: [words] }));
  return taste;
}

function describeTaste(opinion: 'likes' | 'dislikes', id: IngredientId | null | undefined): string {
  if (!id)
    return opinion === 'likes'
      ? say('Likes something that you have yet to serve')
      : say('Dislikes something that you have yet to serve');
  const ingredient = INGREDIENTS[id].name;
  return opinion === 'likes'
    ? say('Likes {ingredient}', { ingredient })
    : say('Dislikes {ingredient}', { ingredient });
}
