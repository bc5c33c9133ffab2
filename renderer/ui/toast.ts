import { asSentences, msgFor } from '../../shared/text/phrase';
import { announce } from './announce';
import { create, part, setShown, setText, stamp } from './dom';
import { say } from './say';
import './toast.css';
import html from './toast.html?raw';

interface Toast {
  text: string;
  title?: string;
  /** An image URL. */
  picture?: string;
  tone?: 'good' | 'bad';
  seconds?: number;
}

const MOST_AT_ONCE = 3;

const stack = create('aside', 'toast-stack');
stack.popover = 'manual';
document.body.append(stack);

/** A short note that goes by itself, and lets clicks through to whatever is under it. */
export function showToast({ text, title = '', picture, tone = 'good', seconds = 5 }: Toast): void {
  const toast = stamp(html);
  toast.classList.toggle('toast--bad', tone === 'bad');
  setText(part(toast, '.toast__title'), title);
  setText(part(toast, '.toast__text'), text);
  const image = part(toast, '.toast__picture', HTMLImageElement);
  setShown(image, picture !== undefined);
  if (picture) image.src = picture;

  [...stack.children].find((earlier) => earlier.textContent === toast.textContent)?.remove();
  stack.ariaLabel = say(msgFor('pop-up messages', 'Notes'));
  stack.append(toast);
  if (stack.children.length > MOST_AT_ONCE) stack.firstElementChild?.remove();
  // Showing it afresh lifts it above any dialog opened since.
  stack.togglePopover(false);
  stack.showPopover();
  announce(say(asSentences(title || null, text)));

  setTimeout(() => {
    toast.remove();
    if (stack.children.length === 0) stack.togglePopover(false);
  }, seconds * 1000);
}
