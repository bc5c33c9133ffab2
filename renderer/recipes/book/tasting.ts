import { INGREDIENTS, PARTS } from '../../../shared/recipes/content/ingredients';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import { RIDDLES } from '../../../shared/recipes/content/riddles';
import type { Tasting } from '../../../shared/recipes/events';
import type { Mood } from '../../../shared/regulars/content/story';
import { asSentences } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawGlory } from '../../art/recipes/book-trimmings';
import { drawDonut } from '../../art/recipes/donuts';
import { drawPortrait } from '../../art/regulars/portraits';
import { drawSetting } from '../../art/regulars/settings';
import { announce } from '../../ui/announce';
import { showDialog } from '../../ui/dialog';
import { create, onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { fredsSitter } from '../../ui/fred';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { ingredientUrl } from '../pictures';
import { createMark } from './pictures';
import './tasting.css';
import html from './tasting.html?raw';
import { effectOf, nameDonut, numberOf } from './words';

/** By the most parts that were right for any riddle. */
const MOODS: Mood[] = ['cross', 'sad', 'surprised', 'happy'];

interface WaysOn {
  back: () => void;
  toWindow: () => void;
}

/** Fred takes a bite, gives his verdict, and marks the batch against every riddle. */
export function showTasting(tasting: Tasting, { back, toWindow }: WaysOn): void {
  const { donut, found } = tasting;
  const root = stamp(html);
  const verdict = found ? RIDDLES[found].line : tasting.verdict;
  root.classList.toggle('tasting--found', found !== null);
  paintScene(root, tasting);
  part(root, '.tasting__donut', HTMLImageElement).alt = say(nameDonut(donut));
  setText(part(root, '.tasting__verdict'), say(asSentences(verdict)));
  for (const selector of ['.tasting__recipe', '.tasting__window', '.tasting__glory'])
    setShown(part(root, selector), found !== null);
  if (found) {
    setText(part(root, '.tasting__name'), say(RECIPES[found].name));
    setText(part(root, '.tasting__effect'), say(effectOf(found)));
  }
  fillMarks(part(root, '.tasting__marks', HTMLTableElement), tasting);

  const { element, close } = showDialog(say('Fred’s tasting'), root, 'large');
  onPress(part(root, '.tasting__back'), close);
  onPress(part(root, '.tasting__window'), () => element.close('window'));
  element.addEventListener('close', () => (element.returnValue === 'window' ? toWindow() : back()));
  announce(
    found
      ? say('You found {name}. {line}', { name: RECIPES[found].name, line: RIDDLES[found].line })
      : say(asSentences(verdict)),
  );
}

function paintScene(root: HTMLElement, { donut, marks }: Tasting): void {
  const mood = MOODS[Math.max(0, ...marks.map(({ right }) => right.length))] ?? 'calm';
  const pictures = {
    '.tasting__kitchen': drawSetting('kitchen'),
    '.tasting__glory': drawGlory(),
    '.tasting__fred--chewing': drawPortrait(fredsSitter(), 'calm'),
    '.tasting__fred--decided': drawPortrait(fredsSitter(), mood),
    '.tasting__donut': drawDonut(donut, 220),
  };
  for (const [selector, svg] of Object.entries(pictures))
    part(root, selector, HTMLImageElement).src = imageUrl(svg);
}

function fillMarks(table: HTMLTableElement, { donut, marks, found }: Tasting): void {
  const unsolved = marks.filter(({ recipe }) => recipe !== found);
  setShown(table, unsolved.length > 0);
  for (const name of PARTS) {
    const heading = Object.assign(create('th', '', say(INGREDIENTS[donut[name]].name)), { scope: 'col' });
    heading.prepend(createPicture('tasting__ingredient', ingredientUrl(donut[name])));
    part(table, 'thead tr').append(heading);
  }
  for (const { recipe, right } of unsolved) {
    const row = part(table, 'tbody', HTMLTableSectionElement).insertRow();
    const heading = row.appendChild(Object.assign(create('th', '', say(numberOf(recipe))), { scope: 'row' }));
    if (!found) heading.append(create('span', 'tasting__riddle', say(RIDDLES[recipe].riddle)));
    for (const name of PARTS)
      row.insertCell().append(createMark('tasting__mark', name, right.includes(name)));
  }
}
