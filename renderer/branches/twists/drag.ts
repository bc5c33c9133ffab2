import { createPicture } from '../../ui/pictures';
import './drag.css';

/** A shorter move is an unsteady click. */
const LEAST_PIXELS = 6;

interface Dragging {
  /** What can be carried from this spot, as a picture. */
  pictureAt: (spot: string) => string | null;
  drop: (from: string, to: string) => void;
}

/** Lets the pointer carry things between the elements in `root` that have a `data-spot`. */
export function dragBetweenSpots(root: HTMLElement, { pictureAt, drop }: Dragging): void {
  let carry: { from: string; x: number; y: number; picture: HTMLElement } | undefined;
  let target: HTMLElement | null = null;

  const spotOf = (element: EventTarget | null) =>
    element instanceof Element && root.contains(element) ? element.closest<HTMLElement>('[data-spot]') : null;

  function aimAt(spot: HTMLElement | null): void {
    target?.removeAttribute('data-aimed-at');
    target = spot;
    target?.setAttribute('data-aimed-at', '');
  }

  function letGo(): void {
    carry?.picture.remove();
    carry = undefined;
    aimAt(null);
  }

  root.addEventListener('pointerdown', (event) => {
    letGo();
    const from = spotOf(event.target)?.dataset.spot;
    const url = from !== undefined && event.button === 0 && pictureAt(from);
    if (url) carry = { from, x: event.x, y: event.y, picture: createPicture('drag', url) };
  });
  root.addEventListener('pointermove', ({ x, y, buttons, pointerId }) => {
    if (!carry) return;
    if (buttons === 0) return letGo();
    if (!carry.picture.isConnected) {
      if (Math.hypot(x - carry.x, y - carry.y) < LEAST_PIXELS) return;
      // This also keeps the click that ends the drag from any button.
      root.setPointerCapture(pointerId);
      root.closest('dialog')?.append(carry.picture);
    }
    carry.picture.style.translate = `${x}px ${y}px`;
    aimAt(spotOf(document.elementFromPoint(x, y)));
  });
  root.addEventListener('pointerup', () => {
    const [from, to] = [carry?.from, target?.dataset.spot];
    letGo();
    if (from !== undefined && to !== undefined && from !== to) drop(from, to);
  });
  root.addEventListener('pointercancel', letGo);
}
