import type { Lot } from '../../../shared/town/lots';
import { isEcho } from '../../ui/presses';
import type { Camera } from './camera';

/** Pixels that a pressed pointer must travel before it is dragging. */
const DRAG_DISTANCE = 8;

interface Gestures {
  lotAt: (event: PointerEvent) => Lot | null;
  point: (lot: Lot | null) => void;
  /** A click, or the end of carrying a building. */
  pick: (lot: Lot | null) => void;
  /** A drag began on this lot. True if it carries a building; if not, it pans. */
  lift: (lot: Lot | null) => boolean;
}

export function hasDragged(from: PointerEvent, to: PointerEvent): boolean {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > DRAG_DISTANCE;
}

/** Tells clicks, carrying and panning apart. Returns a function that takes over a drag begun elsewhere. */
export function followPointer(viewport: HTMLElement, camera: Camera, gestures: Gestures) {
  let press: { last: PointerEvent; does: 'click' | 'carry' | 'pan' } | null = null;

  function hold(event: PointerEvent, does: 'click' | 'carry' | 'pan'): void {
    press = { last: event, does };
    viewport.setPointerCapture(event.pointerId);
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
      press.does = gestures.lift(gestures.lotAt(press.last)) ? 'carry' : 'pan';
    }
    if (press?.does !== 'pan') return gestures.point(gestures.lotAt(event));
    viewport.classList.add('town-map__viewport--panning');
    camera.panBy(event.clientX - press.last.clientX, event.clientY - press.last.clientY);
    press.last = event;
  });

  viewport.addEventListener('pointerup', (event) => {
    if (press?.does === 'carry' || (press?.does === 'click' && !isEcho()))
      gestures.pick(gestures.lotAt(event));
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
