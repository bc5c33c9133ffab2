import { PLACE_TITLES, PLACES, type PlaceName } from '../../shared/game/content/places';
import type { Destination, ReadyItem } from '../../shared/game/ready';
import { msgFor } from '../../shared/text/phrase';
import { ICONS } from '../art/icons';
import { create, onPress, part, setShown, setText, stamp } from '../ui/dom';
import { keyedList, type Row } from '../ui/keyed-list';
import { hangIcons } from '../ui/pictures';
import { say } from '../ui/say';
import { onShortcut } from '../ui/shortcuts';
import './ready.css';
import html from './ready.html?raw';
import placeHtml from './ready-place.html?raw';

type LeadTo = (destination: Destination) => void;

/** The bell in the awning, and its one list of all that waits for the player. */
export function mountReady(root: HTMLElement, leadTo: LeadTo): (items: ReadyItem[] | null) => void {
  const ready = stamp(html);
  const bell = part(ready, '.ready__bell');
  const label = part(ready, '.ready__label');
  const card = part(ready, '.ready__card');
  const none = part(ready, '.ready__none');
  const follow = (destination: Destination) => {
    card.hidePopover();
    leadTo(destination);
  };
  const places = PLACES.map((place) => mountPlaceList(part(ready, '.ready__places'), place, follow));
  // It follows the three places' keys.
  onShortcut('4', ready, () => {
    bell.focus();
    bell.click();
    card.querySelector<HTMLElement>('.ready__item')?.focus();
  });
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
    for (const showItems of places) showItems(items);
    setShown(none, count === 0);
  };
}

/** One place's share of the list, under its name, so that a visit there can see to all of it. */
function mountPlaceList(root: HTMLElement, place: PlaceName, leadTo: LeadTo): (items: ReadyItem[]) => void {
  const group = root.appendChild(stamp(placeHtml));
  const showRows = keyedList<ReadyItem>(
    part(group, '.ready__list'),
    ({ id }) => id,
    (item) => readyRow(item, leadTo),
  );
  part(group, '.ready__icon', HTMLImageElement).src = ICONS[place];
  setText(part(group, '.ready__name'), say(PLACE_TITLES[place]));
  return (items) => {
    const here = items.filter((item) => item.place === place);
    showRows(here);
    setShown(group, here.length > 0);
  };
}

function readyRow(first: ReadyItem, leadTo: LeadTo): Row<ReadyItem> {
  const element = create('li', '');
  const button = element.appendChild(create('button', 'ready__item'));
  let latest = first;
  onPress(button, () => leadTo(latest));
  return {
    element,
    update(item) {
      latest = item;
      setText(button, say(item.text));
    },
  };
}
