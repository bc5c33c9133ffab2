import type { Destination } from '../../shared/game/ready';
import { onPress, part } from '../ui/dom';
import { nameOfKey } from '../ui/key-names';
import { isForTheGame } from '../ui/shortcuts';

/** The way into the handbook, which is loaded when it is first opened. */
export function mountLookUp(root: HTMLElement, leadTo: (destination: Destination) => void): void {
  const button = part(root, '.guide__look-up');
  onPress(button, () => void import('../handbook/handbook').then(({ openHandbook }) => openHandbook(leadTo)));

  // Unlike other shortcuts, this one works over a dialog, which is where most of the game's words are met.
  document.addEventListener('keydown', (event) => {
    if (event.repeat || nameOfKey(event) !== 'l' || !isForTheGame(event) || !button.checkVisibility()) return;
    event.preventDefault();
    const field = document.querySelector<HTMLElement>('.handbook__search');
    if (field) field.focus();
    else button.click();
  });
}
