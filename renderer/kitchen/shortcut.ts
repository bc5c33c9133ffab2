import { isShortcut } from '../shell/shortcuts';

/** Calls `act` when `letter` is pressed while `owner` is on the screen. */
export function onShortcut(letter: string, owner: Element, act: (event: KeyboardEvent) => void): void {
  document.addEventListener('keydown', (event) => {
    if (event.key.toLowerCase() === letter && isShortcut(event) && owner.checkVisibility()) act(event);
  });
}
