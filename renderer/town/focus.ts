import { topDialog } from '../ui/dom';

/** Whether the keyboard has nothing to act on, because its control has been hidden or removed. */
function isFocusLost(): boolean {
  const focused = document.activeElement;
  return !focused || focused === document.body || !focused.checkVisibility();
}

/** Runs a redraw. If that takes away the control that had the focus, it goes to the open dialog's first, or else to the map. */
export function keepingFocus(redraw: () => void, focusMap: () => void): void {
  const focused = document.activeElement;
  redraw();
  if (focused === document.body || (focused?.isConnected && !focused.closest('[hidden]'))) return;
  rescueFocus(focusMap);
}

export function rescueFocus(focusMap: () => void): void {
  if (!isFocusLost()) return;
  const dialog = topDialog();
  if (dialog) (dialog.querySelector('input') ?? dialog.querySelector('button'))?.focus();
  else focusMap();
}
