import type { SpecialChoice, SpecialView } from '../../../shared/cafe/views/special';
import { RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawEmptyPlate } from '../../art/recipes/cake-stand';
import { drawDonut } from '../../art/recipes/donuts';
import { faceUrl } from '../../regulars/faces';
import { create, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { showWhenSeen } from '../../ui/pictures';
import { say } from '../../ui/say';
import { sendCommand } from '../../ui/send-command';
import { attachTip } from '../../ui/tip';
import html from './choice.html?raw';
import './choices.css';
import { createMarked } from './pictures';
import { describeOpinion, describeParts, describeRequest, describeUntried, nameOf } from './words';

interface Choice extends Omit<SpecialChoice, 'recipe' | 'managerPay'> {
  recipe: RecipeId | null;
  isChosen: boolean;
  /** Coins that it adds to a shift of the manager's, if there is one. */
  rise: number | null;
}

/** The chalkboard: every recipe found, and none. */
export function mountChoices(board: HTMLElement): (view: SpecialView) => void {
  const show = keyedList<Choice>(board, ({ recipe }) => recipe ?? 'none', createChoice);
  return ({ special, choices, hasManager, managerPay }) =>
    show([
      { recipe: null, opinions: [], untried: [], askedBy: [], isChosen: special === null, rise: null },
      ...choices.map((choice) => ({
        ...choice,
        isChosen: choice.recipe === special,
        rise: hasManager ? choice.managerPay - managerPay : null,
      })),
    ]);
}

function createChoice(first: Choice): Row<Choice> {
  const { recipe } = first;
  const element = stamp(html);
  const request = part(element, '.special-choice__request');
  let latest = first;
  let drawn = '';

  setText(part(element, '.special-choice__name'), say(nameOf(recipe)));
  showWhenSeen(part(element, 'img', HTMLImageElement), () =>
    imageUrl(recipe ? drawDonut(RECIPES[recipe].donut, 88) : drawEmptyPlate()),
  );
  onPress(element, () => sendCommand({ place: 'recipes', action: { type: 'chooseSpecial', recipe } }));
  attachTip(
    element,
    () => ({ title: say(describeParts(recipe)), lines: explain(latest).map((line) => say(line)) }),
    'bottom',
    {
      labelSuffices: true,
    },
  );

  return {
    element,
    update(choice) {
      const { isChosen, opinions, untried, askedBy, rise } = (latest = choice);
      setAttribute(element, 'aria-pressed', isChosen);
      setText(
        part(element, '.special-choice__pay'),
        rise ? say('Manager +{rise, plural, one {# coin} other {# coins}}', { rise }) : '',
      );
      setShown(request, askedBy.length > 0);
      setText(request, askedBy.length > 0 ? say(describeRequest(askedBy)) : '');
      const key = JSON.stringify([opinions, untried.length > 0]);
      if (key === drawn) return;
      drawn = key;
      part(element, '.special-choice__opinions').replaceChildren(
        ...opinions.map(({ who, opinion }) =>
          createMarked(faceUrl(who), opinion, say(describeOpinion(who, opinion))),
        ),
        ...(untried.length > 0 ? [create('span', 'special-choice__untried', say('Untried'))] : []),
      );
    },
  };
}

function explain({ opinions, untried, rise }: Choice): Phrase[] {
  return [
    ...opinions.map(({ who, opinion, tip }) =>
      asSentences(
        describeOpinion(who, opinion),
        tip > 0 && msg('Each one earns you a tip of {tip, plural, one {# coin} other {# coins}}.', { tip }),
      ),
    ),
    ...(rise
      ? [msg('It adds {rise, plural, one {# coin} other {# coins}} to Marzipan’s next shift.', { rise })]
      : []),
    ...(untried.length > 0 ? [describeUntried(untried)] : []),
  ];
}
