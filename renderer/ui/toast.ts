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
  /** A refusal looks like bad news, but gives up its turn to the next note: it may no longer be true. */
  tone?: 'good' | 'bad' | 'refusal';
  seconds?: number;
}

interface Note {
  element: HTMLElement;
  seconds: number;
  isRefusal: boolean;
}

const MOST_IN_LINE = 5;
/** A note that has shown for this long has been read, and does not come back after another has cut in. */
const READ_AFTER_MS = 2000;

const board = create('aside', 'toast-board');
board.popover = 'manual';
document.body.append(board);

/** The first is showing. */
let line: Note[] = [];
/** Those that came together just now. They go to the front of the line, in the order that they came. */
let arrivals: Note[] = [];
let shownAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A short note that goes by itself. Notes show one at a time, in a lane that holds no control (see toast.css). */
export function showToast({ text, title = '', picture, tone = 'good', seconds = 5 }: Toast): void {
  const element = stamp(html);
  element.classList.toggle('toast--bad', tone !== 'good');
  setText(part(element, '.toast__title'), title);
  setText(part(element, '.toast__text'), text);
  const image = part(element, '.toast__picture', HTMLImageElement);
  setShown(image, picture !== undefined);
  if (picture) image.src = picture;
  announce(say(asSentences(title || null, text)));
  if (arrivals.push({ element, seconds, isRefusal: tone === 'refusal' }) === 1) queueMicrotask(cutIn);
}

function cutIn(): void {
  if (performance.now() - shownAt >= READ_AFTER_MS) line.shift();
  const notes = [...arrivals, ...line.filter(({ isRefusal }) => !isRefusal)];
  const wordings = notes.map(({ element }) => element.textContent);
  line = notes
    .filter(({ element }, at) => wordings.indexOf(element.textContent) === at)
    .slice(0, MOST_IN_LINE);
  arrivals = [];
  showFirst();
}

function showFirst(): void {
  const [note] = line;
  clearTimeout(timer);
  // Showing it afresh lifts it above any dialog opened since.
  board.togglePopover(false);
  if (!note) return board.replaceChildren();
  board.ariaLabel = say(msgFor('pop-up messages', 'Notes'));
  board.replaceChildren(note.element);
  board.showPopover();
  shownAt = performance.now();
  timer = setTimeout(() => {
    line.shift();
    showFirst();
  }, note.seconds * 1000);
}
