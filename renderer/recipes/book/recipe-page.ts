import { INGREDIENTS, PARTS, type IngredientId } from '../../../shared/recipes/content/ingredients';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import { RIDDLES } from '../../../shared/recipes/content/riddles';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawPlate } from '../../art/recipes/book-trimmings';
import { drawDonutSoFar } from '../../art/recipes/donuts';
import { faceUrl } from '../../regulars/faces';
import { create, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { fredsSitter } from '../../ui/fred';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { sendCommand } from '../../ui/send-command';
import { whenChanged } from '../../ui/when-changed';
import { ingredientUrl } from '../pictures';
import type { Entry } from './entries';
import { createIngredient } from './ingredient';
import './recipe-page.css';
import html from './recipe-page.html?raw';
import { effectOf, numberOf } from './words';

const BLANKS: Record<Exclude<Entry['stage'], 'found'>, { name: Phrase; line: Phrase }> = {
  asked: {
    name: msg('On the tip of my tongue'),
    line: msg('Bake me a test batch, and I will tell you how near it is.'),
  },
  queued: {
    name: msg('Nearly remembered'),
    line: msg('The larder has all that it takes. Solve another riddle or two, and it will come to me.'),
  },
  waiting: {
    name: msg('Long forgotten'),
    line: msg('All I remember is that it needs something that we have not got.'),
  },
};

/** One recipe at full size, or as much as may be told of one that is not found. */
export function mountRecipePage(spread: HTMLElement, toWindow: () => void): (entry: Entry) => void {
  const page = spread.appendChild(stamp(html));
  const find = (name: string) => part(page, `.recipe-page__${name}`);
  const write = (name: string, words: Phrase | false) => {
    setShown(find(name), words !== false);
    setText(find(name), say(asSentences(words)));
  };
  const list = (name: string, items: HTMLElement[]) => {
    setShown(find(name), items.length > 0);
    find(name).replaceChildren(...items);
  };
  let shown: Entry;
  part(page, '.recipe-page__plate', HTMLImageElement).src = imageUrl(drawPlate());
  part(page, '.recipe-page__fred', HTMLImageElement).src = faceUrl(fredsSitter());
  onPress(find('window'), toWindow);
  onPress(find('wear'), () =>
    sendCommand({ place: 'recipes', action: { type: 'wear', recipe: shown.isWorn ? null : shown.recipe } }),
  );

  return whenChanged((entry) => {
    shown = entry;
    const { recipe, stage, waitsFor, isWorn } = entry;
    const { name, donut } = RECIPES[recipe];
    const { riddle, line } = RIDDLES[recipe];
    const isFound = stage === 'found';
    part(page, '.recipe-page__donut', HTMLImageElement).src = imageUrl(
      drawDonutSoFar(isFound ? donut : {}, 200),
    );
    write('number', numberOf(recipe));
    write('name', isFound ? name : BLANKS[stage].name);
    write('riddle', (isFound || stage === 'asked') && riddle);
    write('line', isFound ? line : BLANKS[stage].line);
    write('effect', isFound && effectOf(recipe));
    list('parts', isFound ? PARTS.map((which) => drawPart(donut[which])) : []);
    list('missing', waitsFor ? [createIngredient('li', waitsFor, false)] : []);
    setShown(find('uses'), isFound);
    setAttribute(find('wear'), 'aria-pressed', isWorn);
  });
}

function drawPart(id: IngredientId): HTMLElement {
  const item = create('li', 'recipe-page__part', say(INGREDIENTS[id].name));
  item.prepend(createPicture('recipe-page__ingredient', ingredientUrl(id)));
  return item;
}
