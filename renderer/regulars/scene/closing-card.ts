import type { CharacterId } from '../../../shared/cafe/content/characters';
import { CHAPTERS, CHAPTERS_EACH } from '../../../shared/regulars/content/chapters';
import type { Chapter } from '../../../shared/regulars/content/story';
import { onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { giftOf } from '../gifts';
import './closing-card.css';
import html from './closing-card.html?raw';

type Ended = Chapter & { who: CharacterId; chapter: number; isNew: boolean };

/** The card that closes a chapter: what it gives and, the first time, what is asked for next. */
export function mountClosingCard(root: HTMLElement, ended: Ended, onDone: () => void) {
  const { who, chapter: number, title, gives, isNew } = ended;
  const card = root.appendChild(stamp(html));
  const button = part(card, '.button');
  const fill = (selector: string, text: string) => setText(part(card, selector), text);
  fill(
    '.closing-card__number',
    number === CHAPTERS_EACH ? say('The end') : say('End of chapter {number}', { number }),
  );
  fill('.closing-card__title', say(title));

  if (gives) {
    const { kind, picture, name, note } = giftOf(who, gives);
    setPicture(part(card, '.closing-card__picture', HTMLImageElement), picture);
    fill('.closing-card__gift .closing-card__kind', say(kind));
    fill('.closing-card__name', say(name));
    fill('.closing-card__note', say(note));
  } else part(card, '.closing-card__gift').remove();

  const request = isNew && CHAPTERS[who][number]?.request;
  if (request) fill('.closing-card__request', say('“{words}”', { words: request.words }));
  else part(card, '.closing-card__next').remove();

  onPress(button, onDone);
  return {
    show(shown: boolean): void {
      setShown(card, shown);
      if (shown) button.focus();
    },
  };
}
