import { RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { msgFor } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawCakeStand } from '../../art/recipes/street';
import { motionAllowed, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import { recipeUrl } from './pictures';
import './stand.css';
import html from './stand.html?raw';

export interface Stand {
  index: number;
  recipe: RecipeId | null;
  isChosen: boolean;
}

export interface StandActions {
  choose: (stand: number) => void;
  takeOff: (stand: number) => void;
  /** A stand was chosen by keyboard, so a recipe comes next. */
  goOn: () => void;
}

const SET_DOWN = { translate: ['0 -18%', '0 0', '0 0'], scale: ['0.96 1.04', '1.05 0.94', '1'] };

/** A cake stand, the donut on it and the card in front of it. */
export function standRow(index: number, { choose, takeOff, goOn }: StandActions): Row<Stand> {
  const element = stamp(html);
  const card = part(element, '.stand__card');
  const off = part(element, '.stand__off');
  const donut = part(element, '.stand__donut', HTMLImageElement);
  const gap = part(element, '.stand__gap');
  const number = index + 1;
  part(element, '.stand__china', HTMLImageElement).src = imageUrl(drawCakeStand(index));
  setText(part(element, '.stand__number'), showAmount(number));
  card.ariaKeyShortcuts = String(number);

  onPress(card, ({ pointerType }: Partial<PointerEvent>) => {
    choose(index);
    if (!pointerType) goOn();
  });
  card.addEventListener('keydown', ({ key }) => {
    if (key === 'Delete' || key === 'Backspace') takeOff(index);
  });
  onPress(off, () => {
    takeOff(index);
    card.focus();
  });

  const showRecipe = whenChanged((recipe: RecipeId | null) => {
    const name = recipe ? RECIPES[recipe].name : msgFor('a cake stand', 'Empty');
    setText(card, say(name));
    card.ariaLabel = say('Stand {number}: {name}', { number, name });
    off.ariaLabel = say('Take off {name}', { name });
    setShown(donut, recipe !== null);
    setShown(gap, recipe === null);
    if (!recipe) return;
    donut.src = recipeUrl(recipe, 'onStand');
    if (motionAllowed()) donut.animate(SET_DOWN, { duration: 260, easing: 'ease-out' });
  });

  return {
    element,
    update({ recipe, isChosen }) {
      showRecipe(recipe);
      setAttribute(card, 'aria-pressed', isChosen);
      element.classList.toggle('stand--chosen', isChosen);
      setShown(off, isChosen && recipe !== null);
    },
  };
}
