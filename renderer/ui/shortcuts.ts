import { isTextField } from './dom';
import { nameOfKey } from './key-names';

/** Whether a key is meant for the game, rather than for a text box or the system. */
export function isForTheGame(event: KeyboardEvent): boolean {
  const { target, ctrlKey, metaKey, altKey } = event;
  // Windows reports AltGr, with which some layouts type a question mark, as Ctrl and Alt.
  const isChord = metaKey || ((ctrlKey || altKey) && !event.getModifierState('AltGraph'));
  return !(isChord || isTextField(target));
}

/** Calls `act` with the name of each key that is pressed while `owner` is on the screen, and no dialog is. */
export function onShortcuts(owner: Element, act: (name: string, event: KeyboardEvent) => void): void {
  document.addEventListener('keydown', (event) => {
    if (event.repeat || !isForTheGame(event) || document.querySelector('dialog:modal')) return;
    if (owner.checkVisibility()) act(nameOfKey(event), event);
  });
}

/** The same, for one key. */
export function onShortcut(name: string, owner: Element, act: (event: KeyboardEvent) => void): void {
  onShortcuts(owner, (pressed, event) => {
    if (pressed !== name) return;
    // Or it would be typed into a text box that `act` has just focused.
    event.preventDefault();
    act(event);
  });
}
