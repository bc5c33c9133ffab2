import { setShown } from '../../ui/dom';
import { onShortcuts } from '../../ui/shortcuts';

/**
 * Shows or hides a panel. One that appears takes the focus if the Café had it,
 * and leaves it alone if the player has gone to the header or a dialog.
 */
export function showPanel(panel: HTMLElement, shown: boolean, firstFocus: HTMLElement): void {
  if (panel.hidden !== shown) return;
  setShown(panel, shown);
  const focused = document.activeElement;
  if (shown && (focused === document.body || panel.parentElement?.contains(focused))) firstFocus.focus();
}

/** Esc does what the panel's × does, wherever the focus is, unless something lies over the panel for it to close. */
export function onEscape(panel: HTMLElement, goBack: () => void): void {
  onShortcuts(panel, (key) => {
    if (key === 'escape' && !document.querySelector('[popover=""]:popover-open')) goBack();
  });
}

/** The dialogs that more than one panel leads to. */
export interface CafeDialogs {
  openOptions: () => void;
  openHowToPlay: () => void;
}
