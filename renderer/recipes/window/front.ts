import type { ShopWindowView } from '../../../shared/recipes/window/view';
import { imageUrl } from '../../art/drawing';
import { drawAwning, drawLantern, drawRoseTree, drawStreetCat } from '../../art/recipes/street';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { roveAmong } from '../../ui/roving';
import { say } from '../../ui/say';
import './front.css';
import html from './front.html?raw';
import { mountRibbons } from './ribbons';
import { standRow, type Stand, type StandActions } from './stand';

const PICTURES = { awning: drawAwning, lantern: drawLantern, tree: drawRoseTree, cat: drawStreetCat };

/** The shop as it is seen from the street, with the arrangement that is being tried out in its window. */
export function mountFront(root: HTMLElement, actions: StandActions) {
  const front = root.appendChild(stamp(html));
  const list = part(front, '.front__stands');
  const next = part(front, '.front__next');
  const showStands = keyedList<Stand>(
    list,
    ({ index }) => index,
    ({ index }) => standRow(index, actions),
  );
  const showRibbons = mountRibbons(part(front, '.front__ribbons'));
  const cards = roveAmong(list, '.stand__card');
  for (const [name, draw] of Object.entries(PICTURES)) {
    for (const image of front.querySelectorAll<HTMLImageElement>(`.front__${name}`))
      image.src = imageUrl(draw());
  }

  return (view: ShopWindowView, chosen: number): void => {
    const { draft, recipesToNextStand: count } = view;
    front.style.setProperty('--stands', String(draft.stands.length));
    showStands(draft.stands.map((recipe, index) => ({ index, recipe, isChosen: index === chosen })));
    if (!list.matches(':focus-within')) cards.refresh(part(list, '[aria-pressed="true"]'));
    showRibbons(view);
    setShown(next, count !== null);
    if (count === null) return;
    setText(
      next,
      say('{count, plural, one {Find # more recipe} other {Find # more recipes}} for another stand.', {
        count,
      }),
    );
  };
}
