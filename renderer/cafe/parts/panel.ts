import { setShown } from '../../ui/dom';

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

/** Esc does what the panel's × does. */
export function onEscape(panel: HTMLElement, goBack: () => void): void {
  panel.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') goBack();
  });
}
