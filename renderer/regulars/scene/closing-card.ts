import type { CharacterId } from '../../../shared/cafe/content/characters';
import { CHAPTERS, CHAPTERS_EACH } from '../../../shared/regulars/content/chapters';
import type { Chapter } from '../../../shared/regulars/content/story';
import { onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { giftOf } from '../gifts';
import './ending.css';
import html from './ending.html?raw';

type Ended = Chapter & { who: CharacterId; chapter: number; isNew: boolean };

/** The card that closes a chapter: what it gives and, the first time, what is asked for next. */
export function mountEnding(root: HTMLElement, ended: Ended, onDone: () => void) {
  const { who, chapter: number, title, gives, isNew } = ended;
  const card = root.appendChild(stamp(html));
  const button = part(card, '.button');
  const fill = (selector: string, text: string) => setText(part(card, selector), text);
  fill(
    '.ending__number',
    number === CHAPTERS_EACH ? say('The end') : say('End of chapter {number}', { number }),
  );
  fill('.ending__title', say(title));

  if (gives) {
    const { kind, picture, name, note } = giftOf(who, gives);
    setPicture(part(card, '.ending__picture', HTMLImageElement), picture);
    fill('.ending__gift .ending__kind', say(kind));
    fill('.ending__name', say(name));
    fill('.ending__note', say(note));
  } else part(card, '.ending__gift').remove();

  const request = isNew && CHAPTERS[who][number]?.request;
  if (request) fill('.ending__request', say('“{words}”', { words: request.words }));
  else part(card, '.ending__next').remove();

  onPress(button, onDone);
  return {
    show(shown: boolean): void {
      setShown(card, shown);
      if (shown) button.focus();
    },
  };
}
