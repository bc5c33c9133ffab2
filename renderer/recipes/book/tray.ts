import type { BatchView } from '../../../shared/recipes/book/view';
import type { Donut } from '../../../shared/recipes/content/ingredients';
import { asDuration } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawTray } from '../../art/recipes/book-trimmings';
import { confirm } from '../../ui/confirm';
import { onPress, part, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { sendCommand } from '../../ui/send-command';
import { whenChanged } from '../../ui/when-changed';
import { donutUrl } from './pictures';
import './tray.css';
import html from './tray.html?raw';
import { nameDonut } from './words';

export interface Tray {
  tray: number;
  batch: BatchView | undefined;
}

export function trayRow({ tray }: Tray): Row<Tray> {
  const element = stamp(html);
  const picture = part(element, '.tray__donut', HTMLImageElement);
  const words = part(element, '.tray__words');
  const progress = part(element, '.tray__progress', HTMLProgressElement);
  const taste = part(element, '.tray__taste');
  const scrap = part(element, '.tray__scrap');
  part(element, '.tray__metal', HTMLImageElement).src = imageUrl(drawTray());
  onPress(taste, () => sendCommand({ place: 'recipes', action: { type: 'taste', tray } }));
  onPress(scrap, () => void offerToScrap(tray));

  const showDonut = whenChanged((donut: Donut) => {
    picture.src = donutUrl(donut, 48);
    picture.alt = say(nameDonut(donut));
    scrap.ariaLabel = scrap.title = say('Throw out this batch: {donut}', { donut: nameDonut(donut) });
  });

  return {
    element,
    update({ batch }) {
      const isDone = batch?.secondsLeft === 0;
      const isBaking = batch !== undefined && !isDone;
      const hadFocus = document.activeElement === scrap;
      setShown(picture, batch !== undefined);
      setShown(taste, isDone);
      setShown(words, !isDone);
      setShown(progress, isBaking);
      setShown(scrap, isBaking);
      if (hadFocus && isDone) taste.focus();
      setText(
        words,
        batch ? say('{time} to go', { time: asDuration(batch.secondsLeft) }) : say('Empty tray'),
      );
      if (!batch) return;
      showDonut(batch.donut);
      // In steps that can be seen, so that a long batch repaints nothing for minutes.
      progress.value = Math.floor(batch.progress * 100) / 100;
    },
  };
}

async function offerToScrap(tray: number): Promise<void> {
  const question = say('The tray will be free at once, but Fred will not taste what is on it.');
  if (await confirm(say('Throw out this batch?'), question, say('Throw it out')))
    sendCommand({ place: 'recipes', action: { type: 'scrapBatch', tray } });
}
