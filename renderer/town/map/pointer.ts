import type { Lot } from '../../../shared/town/lots';
import type { Spot } from '../../art/town/projection';
import { isEcho } from '../../ui/presses';
import type { Camera } from './camera';
import { middleOf } from './layout';

/** Pixels that a pressed pointer must travel before it is dragging. */
const DRAG_DISTANCE = 8;

interface Gestures {
  /** The lot whose ground is at this spot. */
  groundAt: (spot: Spot) => Lot | null;
  /** The lot of the building that a press at this spot would take hold of. */
  buildingAt: (spot: Spot) => Lot | null;
  /** The lot that pointing or clicking at this spot means. */
  lotAt: (spot: Spot) => Lot | null;
  point: (lot: Lot | null) => void;
  pick: (lot: Lot | null) => void;
  /** A click off the lots. True if something there answered it. */
  pickBeyond: (spot: Spot) => boolean;
  /** A drag began on this lot. True if it carries a building; if not, it pans. */
  lift: (lot: Lot | null) => boolean;
  drop: (lot: Lot | null) => void;
}

interface Press {
  last: PointerEvent;
  does: 'click' | 'carry' | 'pan';
  /** From the pointer to the foot of the building that it holds, which may be far below a tower's top. */
  toFoot: Spot;
}

function hasDragged(from: PointerEvent, to: PointerEvent): boolean {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > DRAG_DISTANCE;
}

/** Calls `begin` once a press on `card` has become a drag, even one whose first move is already off the card. */
export function onDragFrom(card: HTMLElement, begin: (event: PointerEvent) => void): void {
  card.addEventListener('pointerdown', (pressed) => {
    const watch = new AbortController();
    const { signal } = watch;
    const follow = (event: PointerEvent) => {
      if (event.buttons !== 1 || !hasDragged(pressed, event)) return;
      watch.abort();
      begin(event);
    };
    window.addEventListener('pointermove', follow, { signal });
    for (const end of ['pointerup', 'pointercancel'])
      window.addEventListener(end, () => watch.abort(), { signal });
  });
}

/** Tells clicks, carrying and panning apart. Returns a function that takes over a drag begun elsewhere. */
export function followPointer(viewport: HTMLElement, camera: Camera, gestures: Gestures) {
  let press: Press | null = null;

  function hold(event: PointerEvent, does: Press['does']): void {
    press = { last: event, does, toFoot: [0, 0] };
    viewport.setPointerCapture(event.pointerId);
  }

  function beginDrag(held: Press): void {
    const spot = camera.toWorld(held.last);
    const building = gestures.buildingAt(spot);
    held.does = gestures.lift(building ?? gestures.groundAt(spot)) ? 'carry' : 'pan';
    if (!building) return;
    const foot = middleOf(building);
    held.toFoot = [foot[0] - spot[0], foot[1] - spot[1]];
  }

  function aimOf(event: PointerEvent): Lot | null {
    const [left, top] = camera.toWorld(event);
    if (press?.does !== 'carry') return gestures.lotAt([left, top]);
    return gestures.groundAt([left + press.toFoot[0], top + press.toFoot[1]]);
  }

  function click(event: PointerEvent): void {
    const lot = aimOf(event);
    if (lot || !gestures.pickBeyond(camera.toWorld(event))) gestures.pick(lot);
  }

  const isOnButton = ({ target }: Event) => target instanceof Element && target.closest('button') !== null;

  viewport.addEventListener('pointerdown', (event) => {
    if (!isOnButton(event)) hold(event, event.button === 0 ? 'click' : 'pan');
  });
  // The focus goes to the lot that is picked, which may not be the ground under the pointer.
  viewport.addEventListener('mousedown', (event) => event.preventDefault());

  viewport.addEventListener('pointermove', (event) => {
    if (press?.does === 'click') {
      if (!hasDragged(press.last, event)) return;
      beginDrag(press);
    }
    if (press?.does !== 'pan') return gestures.point(aimOf(event));
    viewport.classList.add('town-map__viewport--panning');
    camera.panBy(event.clientX - press.last.clientX, event.clientY - press.last.clientY);
    press.last = event;
  });

  viewport.addEventListener('pointerup', (event) => {
    if (press?.does === 'click' && !isEcho()) click(event);
    else if (press?.does === 'carry') gestures.drop(aimOf(event));
  });
  viewport.addEventListener('lostpointercapture', () => {
    press = null;
    viewport.classList.remove('town-map__viewport--panning');
  });
  viewport.addEventListener('pointerleave', () => gestures.point(null));

  viewport.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      camera.zoomBy(Math.exp(-event.deltaY / 500), camera.toWorld(event));
    },
    { passive: false },
  );

  return (event: PointerEvent) => hold(event, 'carry');
}
