import { districtName } from '../../../shared/districts/words/names';
import { msg, withValues, type Message } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { allLots, type Lot } from '../../../shared/town/lots';
import type { LotRating } from '../../../shared/town/preview';
import type { Status } from '../../../shared/town/scoring/stats';
import { signed } from '../../../shared/town/words/numbers';
import { lotName } from '../../../shared/town/words/lots';
import { create, setAttribute } from '../../ui/dom';
import { say } from '../../ui/say';
import './lots.css';
import type { MapBuilding, Scene } from './scene';
import { watchForChange } from './watch';

const STEPS: Record<string, Lot | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const BUILT_LOTS: Record<Status, Record<'own' | 'friends', Message>> = {
  manned: {
    own: msg('{lot}, {building}, manned, {prestige} prestige a round'),
    friends: msg('{lot}, {building}, manned'),
  },
  unmanned: {
    own: msg('{lot}, {building}, un-manned, {prestige} prestige a round'),
    friends: msg('{lot}, {building}, un-manned'),
  },
  automated: {
    own: msg('{lot}, {building}, automated, {prestige} prestige a round'),
    friends: msg('{lot}, {building}, automated'),
  },
};

interface LotListener {
  onFocus: (lot: Lot, byKeyboard: boolean) => void;
  onPick: (lot: Lot) => void;
  /** For a lot that the usual words do not fit, such as a village's pond. */
  describe?: (lot: Lot) => string | undefined;
}

/** The lots as the keyboard and screen readers find them: a grid with one tab stop, laid flat on the land. */
export function mountLots(grid: HTMLElement, { onFocus, onPick, describe }: LotListener) {
  let size = 0;
  let cells: HTMLElement[] = [];
  let cursor: Lot = { x: 2, y: 2 };
  let selected: HTMLElement | undefined;
  const isOtherTown = watchForChange();
  const indexOf = ({ x, y }: Lot) => y * size + x;

  // Not left to `:has()`, which would search the whole map at every step of the cursor.
  const showRing = (isShown: boolean) =>
    grid.closest('.town-map')?.classList.toggle('town-map--keyed', isShown);
  grid.addEventListener('focusout', ({ relatedTarget }) => {
    if (!cells.some((cell) => cell === relatedTarget)) showRing(false);
  });

  function createCell(lot: Lot): HTMLElement {
    const cell = create('div', 'lots__lot');
    cell.role = 'gridcell';
    cell.tabIndex = -1;
    cell.ariaSelected = 'false';
    cell.addEventListener('focus', () => {
      // A screen reader can put the focus on any lot.
      moveTo(lot, false);
      const byKeyboard = cell.matches(':focus-visible');
      showRing(byKeyboard);
      onFocus(lot, byKeyboard);
    });
    cell.addEventListener('keydown', (event) => {
      if (event.repeat || (event.key !== 'Enter' && event.key !== ' ')) return;
      event.preventDefault();
      onPick(lot);
    });
    // A screen reader clicks without a pointer.
    cell.addEventListener('click', ({ pointerType }) => {
      if (!pointerType) onPick(lot);
    });
    return cell;
  }

  function layOut(mapSize: number): void {
    const hadFocus = grid.contains(document.activeElement);
    size = mapSize;
    cells = allLots(size).map(createCell);
    const rows = Array.from({ length: size }, (_, y) => {
      const row = create('div', 'lots__row');
      row.role = 'row';
      row.append(...cells.slice(y * size, (y + 1) * size));
      return row;
    });
    grid.replaceChildren(...rows);
    moveTo(cursor, hadFocus);
  }

  function moveTo({ x, y }: Lot, focus = true): void {
    const onMap = (value: number) => Math.max(0, Math.min(value, size - 1));
    const left = cells[indexOf(cursor)];
    cursor = { x: onMap(x), y: onMap(y) };
    const reached = cells[indexOf(cursor)];
    if (left && left !== reached) left.tabIndex = -1;
    if (reached) setAttribute(reached, 'tabindex', '0');
    if (focus) reached?.focus({ preventScroll: true });
  }

  function update(scene: Scene): void {
    const { mapSize, built, ratings, districts, subject } = scene;
    if (mapSize !== size) layOut(mapSize);
    if (isOtherTown(built, ratings, districts)) describeAll(scene);
    const cell = subject ? cells[indexOf(subject)] : undefined;
    if (selected && selected !== cell) setAttribute(selected, 'aria-selected', false);
    if (cell) setAttribute(cell, 'aria-selected', true);
    selected = cell;
  }

  function describeAll({ built, ratings, districts = [] }: Scene): void {
    const buildings = new Map(built.map((building) => [indexOf(building), building]));
    const rated = new Map(ratings.map((lot) => [indexOf(lot), lot]));
    const districtAt = new Map(districts.flatMap((one) => one.lots.map((lot) => [indexOf(lot), one])));
    const gains = ratings.map(({ gain }) => gain);
    const [least, most] = [Math.min(...gains), Math.max(...gains)];
    for (const lot of allLots(size)) {
      const cell = cells[indexOf(lot)];
      if (!cell) continue;
      const rating = rated.get(indexOf(lot));
      const gain = rating?.gain;
      setAttribute(
        cell,
        'aria-label',
        describe?.(lot) ?? describeLot(lotName(lot), buildings.get(indexOf(lot)), rating),
      );
      const district = districtAt.get(indexOf(lot));
      setAttribute(cell, 'aria-description', district ? say(districtName(district)) : null);
      cell.classList.toggle('lots__lot--free', gain !== undefined);
      cell.style.setProperty(
        '--promise',
        gain !== undefined && most > least ? ((gain - least) / (most - least)).toFixed(2) : null,
      );
    }
  }

  return {
    update,
    focus: (lot = cursor) => moveTo(lot),
    /** The cursor, while the map has the keyboard. */
    focused: () => (grid.contains(document.activeElement) ? cursor : null),
    /** Follows an arrow key, and answers with the lot reached. */
    walk(key: string): Lot | null {
      const step = STEPS[key];
      if (!step) return null;
      moveTo({ x: cursor.x + step.x, y: cursor.y + step.y });
      return cursor;
    },
  };
}

function describeEmptyLot(lot: string, rating: LotRating | undefined): string {
  if (!rating) return say('{lot}, empty', { lot });
  const values = { lot, gain: signed(rating.gain) };
  return rating.untilManned === null
    ? say('{lot}, empty, {gain} a round here', values)
    : say('{lot}, empty, {atOnce} a round here, {gain} once manned', {
        ...values,
        atOnce: signed(rating.untilManned),
      });
}

function describeLot(lot: string, building: MapBuilding | undefined, rating: LotRating | undefined): string {
  if (!building) return describeEmptyLot(lot, rating);
  const { type, status, prestige } = building;
  const values = { lot, building: BUILDINGS[type].name };
  const { own, friends } = BUILT_LOTS[status];
  return say(prestige === undefined ? withValues(friends, values) : withValues(own, { ...values, prestige }));
}
