import { asList } from '../../../shared/text/phrase';
import { FAMILIES } from '../../../shared/town/content/building';
import type { TownView } from '../../../shared/town/view';
import { lotName } from '../../../shared/town/words/lots';
import { workerName } from '../../../shared/town/words/names';
import { announce } from '../../ui/announce';
import { create, onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import type { Situation } from '../mode';
import { walkWithArrows } from '../parts/arrows';
import { hangSigns } from '../pictures';
import { mountBuyButton } from '../side/buy-button';
import { STATUS_NAMES } from '../words';
import boxHtml from './find-box.html?raw';
import './finder.css';
import html from './finder.html?raw';
import { createMatch, showLot } from './match';
import { exactly, search, searchNames } from '../../ui/matching';
import { directoryOf, EMPTY_LOT, type Entry } from './terms';

const MATCHES_AT_A_TIME = 20;
const MOST_NAMED_ON_BENCH = 3;
const SUGGESTIONS = [
  STATUS_NAMES.unmanned,
  STATUS_NAMES.automated,
  EMPTY_LOT,
  ...Object.values(FAMILIES).map(({ name }) => name),
];

export type Finder = ReturnType<typeof createFinder>;

/** The Find box, and the panel of what it has found. `onSearch` is called whenever the text has changed. */
export function createFinder(controls: Controls, onSearch: () => void) {
  const element = stamp(html);
  const find = (name: string) => part(element, `.finder__${name}`);
  const box = hangSigns(stamp(boxHtml));
  const input = part(box, 'input', HTMLInputElement);
  const drawMatches = keyedList<Entry & { typed: string }>(find('matches'), lotName, () =>
    createMatch(controls),
  );
  let directory: Entry[] = [];
  let listedFor = '';
  let matches: Entry[] = [];
  let room = MATCHES_AT_A_TIME;
  let drawnFrom = '';

  let isOpen = false;

  const isSeeking = () => input.value.trim() !== '';

  function seek(text: string): void {
    if (input.value !== text) input.value = text;
    [room, isOpen] = [MATCHES_AT_A_TIME, true];
    // A match that goes from under the pointer is never left by it.
    controls.point(null);
    onSearch();
    if (isSeeking()) announce(find('count').textContent);
    part(element, '.panel__body').scrollTo(0, 0);
  }

  /** Empties the box, and leaves the redrawing to the caller. */
  function forget(): void {
    [input.value, isOpen] = ['', false];
  }

  function finish(): void {
    forget();
    controls.enter({ doing: 'looking' });
  }

  // Not on focus, or Tab could never get past the box to the panel that was showing.
  input.addEventListener('click', () => seek(input.value));
  input.addEventListener('input', () => seek(input.value));
  input.addEventListener('keydown', (event) => {
    const { key, shiftKey } = event;
    if (!['Escape', 'Enter', 'ArrowDown'].includes(key)) return;
    // Or the same press would go on to whatever has the focus next.
    event.preventDefault();
    event.stopPropagation();
    if (key === 'Escape') return finish();
    seek(input.value);
    const [first] = matches;
    if (key === 'ArrowDown')
      element.querySelector<HTMLElement>('.match__show, .finder__suggestions:not([hidden]) button')?.focus();
    else if (shiftKey && first?.building) controls.replace(first.building.id);
    else if (first) showLot(first, controls);
  });
  walkWithArrows(part(element, '.panel__body'), 'button', input);
  for (const words of SUGGESTIONS) {
    const button = find('suggestions').appendChild(create('button', 'button button--small', say(words)));
    onPress(button, () => {
      input.focus();
      seek(exactly(say(words)));
    });
  }
  onPress(find('more'), () => {
    const next = room;
    room += MATCHES_AT_A_TIME;
    onSearch();
    find('matches').children[next]?.querySelector('button')?.focus();
  });
  onPress(find('done'), finish);
  mountBuyButton(element, controls);

  function update({ view, regulars }: Situation): void {
    const [typed, residents] = [input.value, regulars?.residents ?? []];
    const town = JSON.stringify([view.revision, residents]);
    if (drawnFrom === [town, typed, room].join()) return;
    drawnFrom = [town, typed, room].join();
    if (listedFor !== town) [directory, listedFor] = [directoryOf(view, residents), town];
    matches = isSeeking() ? search(directory, typed, ({ terms }) => terms) : [];

    const count = matches.length;
    setText(
      find('count'),
      isSeeking()
        ? say('{count, plural, =0 {Nothing found} one {# lot found} other {# lots found}}', { count })
        : say('Find a building'),
    );
    const bench = isSeeking() ? describeBench(view, typed) : '';
    setText(find('bench'), bench);
    setShown(find('bench'), bench !== '');
    for (const name of ['help', 'suggestions']) setShown(find(name), count === 0);
    drawMatches(matches.slice(0, room).map((match) => ({ ...match, typed })));
    setShown(find('more'), count > room);
    setShown(find('keys'), matches[0]?.building !== undefined);
  }

  return {
    element,
    box,
    update,
    isOpen: () => isOpen,
    matches: () => matches,
    /** Shows the panel, with `text` in the box, ready to be typed over. */
    open(text = input.value): void {
      seek(text);
      input.focus();
      input.select();
    },
    finish,
    forget,
  };
}

/** Someone on the bench has no lot, but has been found all the same. */
function describeBench({ workers }: TownView, typed: string): string {
  const names = workers.filter(({ post }) => !post).map(({ id }) => say(workerName(id)));
  const found = searchNames(names, typed);
  if (found.length === 0 || found.length > MOST_NAMED_ON_BENCH) return '';
  return say('On the bench: {workers}.', { workers: asList(found, 'and') });
}
