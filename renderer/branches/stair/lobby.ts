import { HELPS } from '../../../shared/branches/content/helps';
import type { StairView } from '../../../shared/branches/stair/view';
import { ITEMS, type ProducerId } from '../../../shared/kitchen/content/items';
import { drawFireside } from '../../art/branches/twists/lodge-stair';
import { imageUrl } from '../../art/drawing';
import { create, onPress, part, setAttribute, setShown, stamp } from '../../ui/dom';
import { isFredRetired } from '../../ui/fred';
import { itemUrl } from '../../ui/items';
import { keyedList, type Row } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { roveAmong } from '../../ui/roving';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import type { Hands } from './hands';
import './lobby.css';
import html from './lobby.html?raw';

interface Guest {
  machine: ProducerId;
  isHeld: boolean;
}

/** The hall under the stair, where machines with no step work as they would at home. */
export function mountLobby(root: HTMLElement, hands: Hands, goToStair: () => void) {
  const element = root.appendChild(stamp(html));
  const [fill, leave] = [part(element, '.lobby__fill'), part(element, '.lobby__return')];
  const guests = part(element, '.lobby__guests');
  const showGuests = keyedList<Guest>(guests, ({ machine }) => machine, createGuest);
  const roving = roveAmong(guests, '.lobby__guest');
  part(element, '.lobby__fred', HTMLImageElement).src = imageUrl(drawFireside(isFredRetired()));
  // Each of these goes away when pressed, and the keyboard must not go with it.
  const thenToStair = (act: () => void) => (event: MouseEvent) => {
    if (event.detail === 0) goToStair();
    act();
  };
  onPress(fill, thenToStair(hands.fill));
  onPress(
    leave,
    thenToStair(() => hands.press(null, null)),
  );

  function createGuest({ machine }: Guest): Row<Guest> {
    const button = create('button', 'lobby__guest');
    const name = say(ITEMS[machine].plural);
    button.dataset.spot = machine;
    button.append(createPicture('lobby__machine', itemUrl(machine), name));
    onPress(
      button,
      thenToStair(() => hands.press(machine, null)),
    );
    const lines = [
      say(HELPS[machine].rule),
      say('In the hall they work as usual, with no help given or got.'),
    ];
    attachTip(button, () => ({ title: name, lines }), 'top', { labelSuffices: true });
    return { element: button, update: ({ isHeld }) => setAttribute(button, 'aria-pressed', isHeld) };
  }

  return ({ inTheHall }: StairView, held: ProducerId | null): void => {
    const mayLeave = held !== null && !inTheHall.includes(held);
    showGuests(inTheHall.map((machine) => ({ machine, isHeld: machine === held })));
    roving.refresh();
    setShown(leave, mayLeave);
    setShown(fill, !mayLeave && inTheHall.length > 0);
    setShown(guests, inTheHall.length > 0);
    setShown(part(element, '.lobby__fred'), inTheHall.length === 0);
  };
}
