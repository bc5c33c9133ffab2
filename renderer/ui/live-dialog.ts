import { createDialog, type Dialog, type DialogSize } from './dialog';

export interface LiveDialog<Shown> extends Pick<Dialog, 'element' | 'close'> {
  update: (shown: Shown) => void;
}

/** Fills a dialog's body, and returns how to keep it up to date. */
export type MountBody<Shown> = (body: HTMLElement, close: () => void) => (shown: Shown) => void;

/** A dialog that follows the game while it is open, and leaves nothing on the page once closed. */
export function liveDialog<Shown>(
  { title, body, size }: { title: string; body: HTMLElement; size: DialogSize },
  mount: MountBody<Shown>,
): LiveDialog<Shown> {
  const { element, open, close } = createDialog(title, body, size);
  const draw = mount(body, close);
  let opened = false;
  element.addEventListener('close', () => element.remove());
  return {
    element,
    close,
    update(shown) {
      if (!element.isConnected) return;
      draw(shown);
      // Opened once it has its contents, so that the focus can go to one of them.
      if (opened) return;
      opened = true;
      open();
      // Only the keyboard needs to be shown where the focus went.
      if (!element.querySelector(':focus-visible')) body.parentElement?.scrollTo(0, 0);
    },
  };
}
