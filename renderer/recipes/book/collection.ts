import type { BookView } from '../../../shared/recipes/book/view';
import { INGREDIENTS } from '../../../shared/recipes/content/ingredients';
import { RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { imageUrl } from '../../art/drawing';
import { drawUnknownDonut } from '../../art/recipes/donuts';
import { create, part, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { createPicture, showWhenSeen } from '../../ui/pictures';
import { say } from '../../ui/say';
import { ingredientUrl } from '../pictures';
import './collection.css';
import html from './collection.html?raw';
import { listEntries, type Entry } from './entries';
import { makePick } from './pick';
import { donutUrl } from './pictures';
import { mountRecipePage } from './recipe-page';
import { numberOf } from './words';

const THUMBNAIL = 72;

/** Every recipe on the left page, and the one picked on the right: at first the latest found. */
export function mountCollection(spread: HTMLElement, toWindow: () => void): (view: BookView) => void {
  const grid = part(spread.appendChild(stamp(html)), '.collection');
  const showPage = mountRecipePage(spread, toWindow);
  const blankUrl = imageUrl(drawUnknownDonut(THUMBNAIL));
  let picked: RecipeId | undefined;
  let open: Entry | undefined;

  function entryRow({ recipe, stage, waitsFor }: Entry): Row<Entry> {
    const { name, donut } = RECIPES[recipe];
    const element = create('label', `collection__entry collection__entry--${stage}`);
    const picture = element.appendChild(createPicture('collection__donut'));
    showWhenSeen(picture, () => (stage === 'found' ? donutUrl(donut, THUMBNAIL) : blankUrl));
    element.append(create('span', 'collection__name', say(stage === 'found' ? name : numberOf(recipe))));
    if (waitsFor) {
      const words = say('Waits for {name}', { name: INGREDIENTS[waitsFor].name });
      element.append(createPicture('collection__wants', ingredientUrl(waitsFor), words));
    }
    if (stage === 'asked') element.append(create('span', 'collection__asked', say('Riddle')));
    let latest: Entry;
    const radio = makePick(element, 'recipe', () => {
      picked = recipe;
      showPage(latest);
    });
    return {
      element,
      update(entry) {
        latest = entry;
        radio.checked = recipe === open?.recipe;
      },
    };
  }

  const showEntries = keyedList<Entry>(
    grid,
    ({ recipe, stage, waitsFor }) => [recipe, stage, waitsFor].join(),
    entryRow,
  );

  return (view) => {
    const entries = listEntries(view);
    open = entries.find(({ recipe }) => recipe === (picked ?? view.found.at(-1))) ?? entries[0];
    showEntries(entries);
    if (open) showPage(open);
  };
}
