import type { RiddleView } from '../../../shared/recipes/book/view';
import {
  CHOICES,
  INGREDIENTS,
  PARTS,
  type IngredientId,
  type Part,
} from '../../../shared/recipes/content/ingredients';
import { PART_NAMES } from '../../../shared/recipes/content/larder-words';
import { RIDDLES } from '../../../shared/recipes/content/riddles';
import { create, part, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import { ingredientUrl } from '../pictures';
import type { Draft } from './draft';
import { createMark, donutUrl } from './pictures';
import './riddle.css';
import html from './riddle.html?raw';
import { nameDonut, numberOf } from './words';

export type RiddleOnPage = RiddleView & { owned: IngredientId[]; draft: Draft };

/** A riddle over its working: a line for each part, and a column of marks for each batch tasted. */
export function riddleRow({ recipe }: RiddleOnPage): Row<RiddleOnPage> {
  const element = stamp(html);
  setText(part(element, '.riddle__number'), say(numberOf(recipe)));
  setText(part(element, '.riddle__words'), say(RIDDLES[recipe].riddle));
  const lines = PARTS.map((name) => ({
    name,
    line: part(element, '.riddle__parts').appendChild(create('div', 'riddle__line')),
  }));
  const showNotes = whenChanged((notes: RiddleView['notes']) => {
    setShown(part(element, '.riddle__notes'), notes.length > 0);
    part(element, '.riddle__notes').replaceChildren(...notes.map(drawNote));
  });

  return {
    element,
    update: whenChanged((riddle) => {
      setShown(part(element, '.riddle__wanted'), riddle.isWanted);
      setShown(part(element, '.riddle__plain'), !riddle.isWanted);
      for (const { name, line } of lines)
        line.replaceChildren(
          create('span', 'riddle__part', say(PART_NAMES[name])),
          ...drawChoices(riddle, name),
        );
      showNotes(riddle.notes);
    }),
  };
}

function drawChoices({ possible, owned, draft }: RiddleOnPage, name: Part): HTMLElement[] {
  const [known, another] = possible[name];
  if (known && !another) {
    const answer = create('strong', 'riddle__known', say(INGREDIENTS[known].name));
    answer.prepend(createPicture('riddle__picture', ingredientUrl(known)));
    return [answer];
  }
  return CHOICES[name]
    .filter((id) => owned.includes(id))
    .map((id) => drawChoice(id, !possible[name].includes(id), draft[name] === id));
}

function drawChoice(id: IngredientId, isRuledOut: boolean, isInDraft: boolean): HTMLElement {
  const { name } = INGREDIENTS[id];
  const words = isRuledOut ? say('{name}: ruled out', { name }) : say(name);
  const choice = create('span', 'riddle__choice');
  choice.classList.toggle('riddle__choice--out', isRuledOut);
  choice.classList.toggle('riddle__choice--trying', isInDraft);
  choice.title = words;
  choice.append(createPicture('riddle__picture', ingredientUrl(id), words));
  return choice;
}

function drawNote({ donut, right }: RiddleView['notes'][number]): HTMLElement {
  const note = create('li', 'riddle__note');
  note.title = say(nameDonut(donut));
  note.append(
    createPicture('riddle__tasted', donutUrl(donut, 32), note.title),
    ...PARTS.map((name) => createMark('riddle__mark', name, right.includes(name))),
  );
  return note;
}
