import './dialog.css';
import html from './dialog.html?raw';
import { onPress, part, setText, stamp } from './dom';

/** `full` takes nearly the whole window, whatever it holds. */
export type DialogSize = 'small' | 'medium' | 'large' | 'full';

export interface Dialog {
  element: HTMLDialogElement;
  open: () => void;
  close: () => void;
}

/** A modal, centred over the game. Esc, its × and a click outside close it. */
export function createDialog(title: string, body: Element, size: DialogSize = 'medium'): Dialog {
  const element = stamp(html);
  if (!(element instanceof HTMLDialogElement)) throw new Error('dialog.html must be a <dialog>');
  element.classList.add(`dialog--${size}`);
  element.ariaLabel = title;
  setText(part(element, '.dialog__title'), title);
  part(element, '.dialog__body').append(body);
  onPress(part(element, '.button--close'), () => element.close());
  closeOnClickOutside(element);
  document.body.append(element);

  const open = () => {
    // One that is slow to load can be asked for twice.
    for (const other of document.querySelectorAll('dialog')) {
      if (other !== element && other.ariaLabel === title) other.close();
    }
    element.showModal();
  };

  return { element, open, close: () => element.close() };
}

/** `closedby="any"` would do this, but also for the second half of the double click that opened the dialog. */
function closeOnClickOutside(element: HTMLDialogElement): void {
  // The head and body fill the dialog, so only a press on the backdrop has the dialog itself as its target.
  let beganOutside = false;
  element.addEventListener('pointerdown', ({ target }) => (beganOutside = target === element));
  element.addEventListener('click', ({ target }) => {
    if (beganOutside && target === element) element.close();
  });
}

/** Opens a dialog that is made for this one showing, and thrown away after it. */
export function showDialog(...[title, body, size]: Parameters<typeof createDialog>): Dialog {
  const dialog = createDialog(title, body, size);
  dialog.element.addEventListener('close', () => dialog.element.remove());
  dialog.open();
  return dialog;
}
