import './dialog.css';
import html from './dialog.html?raw';
import { onPress, part, setText, stamp } from './dom';

export type DialogSize = 'small' | 'medium' | 'large';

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
  document.body.append(element);
  return { element, open: () => element.showModal(), close: () => element.close() };
}

/** Opens a dialog that is made for this one showing, and thrown away after it. */
export function showDialog(...[title, body, size]: Parameters<typeof createDialog>): Dialog {
  const dialog = createDialog(title, body, size);
  dialog.element.addEventListener('close', () => dialog.element.remove());
  dialog.open();
  return dialog;
}
