import { create } from '../../ui/dom';
import { liveDialog, type LiveDialog, type MountBody } from '../../ui/live-dialog';

/** Lets a screen open one dialog at a time over itself, which follows its view and goes when the screen does. */
export function dialogsOver<View>(screen: HTMLElement) {
  let dialog: LiveDialog<View> | undefined;
  let latest: View | undefined;
  screen.closest('dialog')?.addEventListener('close', () => dialog?.close());

  /** The button that opened the dialog may have gone meanwhile. */
  function keepFocus(): void {
    if (!document.activeElement?.closest('dialog:modal'))
      screen.querySelector<HTMLElement>('[autofocus]')?.focus();
  }

  return {
    open(title: string, mount: MountBody<View>): void {
      dialog?.close();
      dialog = liveDialog({ title, body: create('div', ''), size: 'large' }, mount);
      dialog.element.addEventListener('close', keepFocus);
      if (latest) dialog.update(latest);
    },
    update(view: View): void {
      latest = view;
      dialog?.update(view);
    },
  };
}
