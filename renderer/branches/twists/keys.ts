import { nameOfKey } from '../../ui/key-names';
import { isForTheGame } from '../../ui/shortcuts';

/** A button's `aria-keyshortcuts` presses it from anywhere in the dialog, under the same guards as a click. */
export function pressByShortcut(body: HTMLElement): void {
  body.closest('dialog')?.addEventListener('keydown', (event) => {
    if (event.repeat || !isForTheGame(event)) return;
    const buttons = [...body.querySelectorAll<HTMLElement>('button[aria-keyshortcuts]')];
    const button = buttons.find((each) => each.ariaKeyShortcuts?.toLowerCase() === nameOfKey(event));
    if (button?.checkVisibility()) button.click();
  });
}
