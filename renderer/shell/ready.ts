import type { Destination, ReadyItem } from '../../shared/game/ready';
import { msgFor } from '../../shared/text/phrase';
import { ICONS } from '../art/icons';
import { create, onPress, part, setShown, setText, stamp } from '../ui/dom';
import { keyedList, type Row } from '../ui/keyed-list';
import { hangIcons } from '../ui/pictures';
import { say } from '../ui/say';
import './ready.css';
import html from './ready.html?raw';

/** The bell in the awning, and its one list of all that waits for the player. */
export function mountReady(
  root: HTMLElement,
  leadTo: (destination: Destination) => void,
): (items: ReadyItem[] | null) => void {
  const ready = stamp(html);
  const bell = part(ready, '.ready__bell');
  const label = part(ready, '.ready__label');
  const card = part(ready, '.ready__card');
  const none = part(ready, '.ready__none');
  const showItems = keyedList<ReadyItem>(
    part(ready, '.ready__list'),
    ({ id }) => id,
    (item) =>
      readyRow(item, (destination) => {
        card.hidePopover();
        leadTo(destination);
      }),
  );
  hangIcons(ready);
  root.prepend(ready);

  return (items) => {
    setShown(ready, items !== null);
    if (!items) return;
    const count = items.length;
    setText(
      label,
      say(
        msgFor('things that wait for the player', '{count, plural, =0 {Ready} other {Ready: #}}', { count }),
      ),
    );
    bell.classList.toggle('button--gold', count > 0);
    showItems(items);
    setShown(none, count === 0);
  };
}

function readyRow(first: ReadyItem, leadTo: (destination: Destination) => void): Row<ReadyItem> {
  const element = create('li', '');
  const button = element.appendChild(create('button', 'button ready__item'));
  const icon = button.appendChild(Object.assign(create('img', 'ready__icon'), { alt: '' }));
  const text = button.appendChild(create('span', ''));
  let latest = first;
  icon.src = ICONS[first.place];
  onPress(button, () => leadTo(latest));
  return {
    element,
    update(item) {
      latest = item;
      setText(text, say(item.text));
    },
  };
}
