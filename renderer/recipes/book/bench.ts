import type { BookView } from '../../../shared/recipes/book/view';
import type { Mood } from '../../../shared/regulars/content/story';
import { asDuration } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawPlate } from '../../art/recipes/book-trimmings';
import { drawDonutSoFar } from '../../art/recipes/donuts';
import { drawPortrait } from '../../art/regulars/portraits';
import { motionAllowed, onPress, part, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { fredsSitter } from '../../ui/fred';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { sendCommand } from '../../ui/send-command';
import { whenChanged } from '../../ui/when-changed';
import { advise } from './advice';
import './bench.css';
import html from './bench.html?raw';
import { isWhole, type Draft } from './draft';
import { trayRow, type Tray } from './tray';
import { nameDonut } from './words';

/** Beside the book: Fred, the draft on its plate, and the trays. */
export function mountBench(root: HTMLElement) {
  const element = root.appendChild(stamp(html));
  const fred = part(element, '.bench__fred', HTMLImageElement);
  const donut = part(element, '.bench__donut', HTMLImageElement);
  const bake = part(element, '.bench__bake');
  const more = part(element, '.bench__more');
  const showTrays = keyedList<Tray>(part(element, '.bench__trays'), ({ tray }) => tray, trayRow);
  const showFred = whenChanged((mood: Mood) => (fred.src = imageUrl(drawPortrait(fredsSitter(), mood))));
  part(element, '.bench__plate', HTMLImageElement).src = imageUrl(drawPlate());
  let onPlate: Draft = {};

  const showDraft = whenChanged((draft: Draft) => {
    onPlate = draft;
    donut.src = imageUrl(drawDonutSoFar(draft, 180));
    donut.alt = isWhole(draft) ? say(nameDonut(draft)) : '';
    if (draft.dough && motionAllowed()) donut.animate({ scale: [0.92, 1.04, 1] }, 220);
  });

  onPress(bake, () => {
    if (isWhole(onPlate)) sendCommand({ place: 'recipes', action: { type: 'startBatch', donut: onPlate } });
  });

  function update(view: BookView, draft: Draft): void {
    const { batches, trays, nextTrayAt, nextBatchSeconds } = view;
    const { words, mood, baking } = advise(view, draft);
    showFred(mood);
    showDraft(draft);
    setText(part(element, '.bench__advice'), say(words));
    setEnabled(bake, baking !== 'impossible');
    bake.classList.toggle('button--primary', baking !== 'pointless');
    setText(
      part(bake, '.bench__verb'),
      baking === 'pointless' ? say('Bake it anyway') : say('Bake a test batch'),
    );
    setText(part(bake, '.bench__takes'), say('Takes {time}', { time: asDuration(nextBatchSeconds) }));
    showTrays(
      Array.from({ length: Math.max(trays, batches.length) }, (_, tray) => ({ tray, batch: batches[tray] })),
    );
    setShown(more, nextTrayAt !== null);
    if (nextTrayAt !== null)
      setText(
        more,
        say('Another tray at {count, plural, one {# recipe} other {# recipes}}.', { count: nextTrayAt }),
      );
  }

  return {
    element,
    update,
    nextToTaste: () => element.querySelector<HTMLElement>('.tray__taste:not([hidden])'),
  };
}
