import { createDialog, type Dialog } from '../../ui/dialog';
import { stamp } from '../../ui/dom';
import { hangSigns } from '../pictures';

export interface LiveDialog<Shown> extends Pick<Dialog, 'element' | 'close'> {
  update: (shown: Shown) => void;
}

/** A dialog that follows the town while it is open, and leaves nothing on the page once closed. */
export function liveDialog<Shown>(
  { title, html, size }: { title: string; html: string; size: 'small' | 'medium' | 'large' },
  mount: (body: HTMLElement, close: () => void) => (shown: Shown) => void,
): LiveDialog<Shown> {
  const body = hangSigns(stamp(html));
  const { element, open, close } = createDialog(title, body, size);
  const draw = mount(body, close);
  let opened = false;
  element.addEventListener('close', () => element.remove());
  return {
    element,
    close,
    update(shown) {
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
