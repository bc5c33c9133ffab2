import { PLACES, type PlaceName } from '../../shared/game/content/places';
import type { GameEvent } from '../../shared/game/events';
import type { Destination } from '../../shared/game/ready';
import type { GameView } from '../../shared/game/view';
import { create, motionAllowed, part, setShown, topDialog } from '../ui/dom';
import { onShortcut } from '../ui/shortcuts';
import { mountTabs } from '../ui/tabs';
import './awning.css';
import { keepBeat } from './beat';
import { bookmarkedPlace } from './bookmark';
import { mountPlace, type PlaceScreen } from './places';
import { mountSystemScreens } from './system-screens';
import { watchPlace } from './watching';

const BECKON = { scale: [1, 1.35, 1, 1.35, 1] };

interface Mounted {
  place: PlaceName;
  root: HTMLElement;
  screen: PlaceScreen;
}

/** Shows one place at a time. The others are off the page, so they cost nothing to lay out or paint. */
export function mountStage(main: HTMLElement, tabs: HTMLElement, onBeat: (count: number) => void) {
  const mounting = new Map<PlaceName, Promise<Mounted>>();
  let chosen: PlaceName = bookmarkedPlace() ?? 'kitchen';
  /** Loaded, and waiting for its first view, so that it never appears empty or out of date. */
  let next: Mounted | undefined;
  let showing: Mounted | undefined;
  let hasOtherPlaces = true;
  /** The arrow keys show each tab in turn, and the focus must stay with them. */
  let isBrowsingTabs = false;
  /** Kept until its place has arrived. */
  let sought: Destination | undefined;

  const screens = mountSystemScreens(leadTo);
  const beatWithView = keepBeat((count) => {
    showing?.screen.beat?.(count);
    onBeat(count);
  });
  const tabOf = (place: PlaceName) => part(tabs, `[data-tab="${place}"]`);
  const showTab = mountTabs(tabs, (name) => goTo(PLACES.find((place) => place === name) ?? chosen));

  function goTo(place: PlaceName): void {
    if (place === chosen || !hasOtherPlaces) return;
    void open(place);
  }

  function leadTo(destination: Destination): void {
    goTo(destination.place);
    if (destination.opens) void screens.open(destination.opens);
    sought = destination;
    reachSought();
  }

  function reachSought(): void {
    const { door, sight } = sought ?? {};
    const selector = door ? `[data-door="${door}"]` : sight && `[data-sight="${sight}"]`;
    const control = selector && main.querySelector<HTMLElement>(selector);
    if (!control) return;
    sought = undefined;
    control.focus();
    if (door) control.click();
    else if (motionAllowed()) control.animate(BECKON, 900);
  }

  /** For a player who comes in from outside the window, and should not find last time's dialog in the way. */
  function arriveAt(destination: Destination): void {
    screens.close();
    for (const dialog of document.querySelectorAll('dialog')) dialog.requestClose();
    leadTo(destination);
  }

  async function open(place: PlaceName): Promise<void> {
    chosen = place;
    sought = undefined;
    showTab(place);
    const mounted = mounting.get(place) ?? mount(place);
    mounting.set(place, mounted);
    const ready = await mounted;
    if (chosen !== place) return;
    next = ready;
    watch();
  }

  async function mount(place: PlaceName): Promise<Mounted> {
    const root = create('div', 'shell__place');
    root.role = 'tabpanel';
    root.setAttribute('aria-labelledby', tabOf(place).id);
    return {
      place,
      root,
      screen: await mountPlace(place, root, { goTo, openScreen: (opens) => void screens.open(opens) }),
    };
  }

  function watch(): void {
    if (next) watchPlace(next.place);
  }

  function swapIn(arriving: Mounted): void {
    const hadFocus = main.contains(document.activeElement);
    showing?.screen.leave?.();
    showing = arriving;
    main.replaceChildren(arriving.root);
    if (hadFocus) tabOf(arriving.place).focus();
  }

  function update({ totals, screen, scenery, opened }: GameView): void {
    hasOtherPlaces = totals.career !== null;
    for (const place of PLACES) setShown(tabOf(place), place === 'kitchen' || hasOtherPlaces);
    if (!hasOtherPlaces && chosen !== 'kitchen') void open('kitchen');
    const arriving = next !== showing && next?.place === screen.place && next;
    if (arriving) swapIn(arriving);
    showing?.screen.update(screen, scenery);
    if (arriving && !isBrowsingTabs && !topDialog()) arriving.screen.takeFocus?.();
    screens.update(opened, scenery);
    reachSought();
    beatWithView();
  }

  function react(event: GameEvent): void {
    showing?.screen.react(event);
    screens.react(event);
  }

  const noteInput = (event: Event) => {
    const isOnTabs = event.target instanceof Node && tabs.contains(event.target);
    isBrowsingTabs = isOnTabs && event instanceof KeyboardEvent && /^(Arrow|Home|End)/.test(event.key);
  };
  for (const type of ['keydown', 'pointerdown'])
    document.addEventListener(type, noteInput, { capture: true });
  document.addEventListener('visibilitychange', watch);
  PLACES.forEach((place, index) => onShortcut(String(index + 1), main, () => goTo(place)));

  void open(chosen);
  return { update, react, leadTo, arriveAt };
}
