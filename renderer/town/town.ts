import type { CommissionsScenery } from '../../shared/commissions/scenery';
import type { TownAction } from '../../shared/town/actions';
import type { BuildingType } from '../../shared/town/content/catalogue';
import type { TownEvent } from '../../shared/town/events';
import { isSameLot, type Lot } from '../../shared/town/lots';
import type { TownView } from '../../shared/town/view';
import { townName } from '../../shared/town/words/names';
import { playSound } from '../audio/audio';
import { sayValue } from '../ui/say';
import { mountPostBox } from '../commissions/post-box';
import { create, part } from '../ui/dom';
import type { Shell, Screen } from '../ui/screen';
import { showToast } from '../ui/toast';
import type { LiveDialog } from '../ui/live-dialog';
import type { Controls } from './controls';
import { createFinder } from './find/finder';
import { keepingFocus, rescueFocus } from './focus';
import { openFriends } from './friends/friends';
import { openNaming } from './friends/naming';
import { afterCancel, afterDrop, afterLift, afterPick } from './gestures';
import { savePicture } from './map/snapshot';
import { mountMap } from './map/town-map';
import { chosenBuilding, followSituation, planOf, type Mode, type Situation } from './mode';
import { watchShop } from './news';
import { reactTo, showTakings } from './reactions';
import { openShop } from './shop/shop';
import { followKeys } from './shortcuts';
import { mountSide } from './side/side';
import { PINNED } from './sounds';
import './town.css';
import { openSlotPicker } from './workers/slot-picker';
import { openWorkers } from './workers/workers';

const LOOKING: Mode = { doing: 'looking' };

export function mountTown(parent: HTMLElement, shell: Shell<TownAction>): Screen<TownView, TownEvent> {
  const root = parent.appendChild(create('div', 'town'));
  const situationOf = followSituation(() => redraw());
  const tellOfNewCards = watchShop();
  // Set by the first view, which comes before the player can do anything.
  let now: Situation;
  let dialog: LiveDialog<Situation> | undefined;
  let isArriving = true;
  let isSending = false;
  let post: CommissionsScenery | null = null;

  function redraw({
    view = now.view,
    mode = now.mode,
    pointed = now.pointed,
    regulars = now.regulars,
    districts = now.districts,
    landmarks = now.landmarks,
  }: Partial<Situation> = {}): void {
    const isGone = 'id' in mode && !chosenBuilding(view, mode);
    now = situationOf({ view, mode: isGone ? LOOKING : mode, pointed, regulars, districts, landmarks });
    keepingFocus(() => {
      map.update(now);
      map.lightUp(drawSide(now));
      drawPostBox(now.mode.doing === 'visiting' ? null : post);
      dialog?.update(now);
    }, map.focusLot);
  }

  /** The button that changes the mode often goes with it, so the focus is sent where the next step is. */
  function enter(mode: Mode, lot?: Lot): void {
    const home = mode.doing === 'housing' ? now.view.buildings.find(({ id }) => id === mode.home) : undefined;
    const building = chosenBuilding(now.view, mode) ?? home;
    redraw({ mode });
    if (building && !lot) map.reveal(building);
    map.focusLot(lot ?? building);
    if ('pinned' in mode && mode.pinned) map.focusCheck(mode.pinned);
    if (mode.doing === 'selling') part(root, '.planner__sell').focus();
  }

  function point(pointed: Lot | null): void {
    const isSame = pointed && now.pointed ? isSameLot(pointed, now.pointed) : pointed === now.pointed;
    if (!isSame) redraw({ pointed });
  }

  function land(mode: Mode, lot: Lot | null): void {
    if ('pinned' in mode && mode.pinned) playSound(PINNED);
    enter(mode, lot ?? undefined);
  }

  function show(next: LiveDialog<Situation>): void {
    dialog?.close();
    dialog = next;
    next.element.addEventListener('close', () => rescueFocus(map.focusLot));
    redraw();
  }

  function startPlacing(building: BuildingType, drag?: PointerEvent): void {
    enter({ doing: 'placing', building, pinned: null });
    if (drag) map.carry(drag);
  }

  function replace(id: number): void {
    const old = now.view.buildings.find((building) => building.id === id);
    if (!old) return;
    const pinned = { x: old.x, y: old.y };
    show(openShop(controls, (building) => land({ doing: 'placing', building, pinned }, pinned), old));
  }

  async function carryOut(): Promise<void> {
    const plan = planOf({ ...now, pointed: null });
    if (!plan || isSending) return;
    isSending = true;
    const outcome = await shell.attempt(plan);
    isSending = false;
    if (!outcome.ok) showToast({ text: outcome.reason, tone: 'refusal' });
  }

  const dialogs = {
    shop: () => openShop(controls, startPlacing),
    workers: () => openWorkers(controls),
    friends: () => openFriends(controls),
    naming: () => openNaming(controls, sayValue(townName(now.view))),
  };
  const controls: Controls = {
    ...shell,
    enter,
    cancel: () => enter(afterCancel(now.mode)),
    confirm: () => void carryOut(),
    open: (name) => show(dialogs[name]()),
    replace,
    find: (text) => finder.open(text),
    point,
    chooseWorker: (slot) => 'id' in now.mode && show(openSlotPicker(controls, now.mode.id, slot)),
    savePicture: () => void savePicture(now),
  };

  const map = mountMap(root, controls, {
    point,
    pick: (lot) => land(afterPick(now, lot), lot),
    drop: (lot) => land(afterDrop(now, lot), lot),
    lift(lot, zoomed) {
      const mode = afterLift(now, lot, zoomed);
      if (mode) redraw({ mode });
      return mode !== null;
    },
    walk: (pointed) =>
      redraw({ pointed, mode: 'pinned' in now.mode ? { ...now.mode, pinned: null } : now.mode }),
  });
  const drawPostBox = mountPostBox(part(root, '.town-map__doors'), () =>
    shell.openScreen({ screen: 'commissions' }),
  );
  const finder = createFinder(controls, () => redraw({ mode: LOOKING }));
  const drawSide = mountSide(root.appendChild(create('div', 'town__side')), controls, finder);

  followKeys(root, { controls, map, finder, situation: () => now });

  return {
    update(view, { regulars, districts, landmarks, commissions }) {
      post = commissions;
      // A reset or an import brings another town.
      redraw(
        isArriving || view.id !== now.view.id
          ? { view, regulars, districts, landmarks, mode: LOOKING, pointed: null }
          : { view, regulars, districts, landmarks },
      );
      if (isArriving && view.unseenGains) showTakings(view, map, view.unseenGains);
      isArriving = false;
      tellOfNewCards(view);
    },
    takeFocus: () => map.focusLot(),
    react(event) {
      if (
        event.type === 'buildingPlaced' ||
        event.type === 'buildingReplaced' ||
        event.type === 'buildingMoved'
      )
        enter({ doing: 'inspecting', id: event.id });
      if (event.type === 'buildingSold') enter(LOOKING, event);
      reactTo(event, now.view, map);
    },
    beat: map.beat,
    leave() {
      dialog?.close();
      finder.forget();
      isArriving = true;
      if (now.view.unseenGains) shell.send({ type: 'readNews' });
    },
  };
}
