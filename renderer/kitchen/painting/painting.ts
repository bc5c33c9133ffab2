import { createEasel, mountStillCanvas } from '../../ui/canvas';
import { create } from '../../ui/dom';
import { whenChanged } from '../../ui/when-changed';
import { brushOnto } from './brush';
import './painting.css';

/** While the window is being dragged, the old pixels stretch. */
const RESIZE_SETTLES_MS = 100;

/** Scenery gives way to the donut and the shop, but only for so long. */
const LONGEST_WAIT_MS = 200;

export interface Span {
  width: number;
  height: number;
}

/**
 * Fills `root` with a big picture, kept as pixels. Its `span` is fitted inside, standing on the middle
 * of the bottom edge, and whatever is drawn beyond the span shows where there is room.
 */
export function mountPainting<Subject>(
  root: HTMLElement,
  span: Span,
  draw: (subject: Subject) => string,
): (subject: Subject) => void {
  const canvas = root.appendChild(create('canvas', 'painting'));
  let size = { width: 0, height: 0 };
  let drawLatest: (() => string) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let idle = 0;
  const show = mountStillCanvas(canvas, {
    repaint(latest) {
      paintIn(size.width === 0 ? 0 : RESIZE_SETTLES_MS);
      size = latest;
    },
  });

  function paint(): void {
    const { width, height } = size;
    if (!drawLatest || width === 0) return;
    const pen = createEasel(width, height);
    const scale = Math.min(width / span.width, height / span.height);
    pen.setTransform(scale, 0, 0, scale, (width - span.width * scale) / 2, height - span.height * scale);
    brushOnto(pen, drawLatest());
    show(pen.canvas);
  }

  function paintIn(ms: number): void {
    clearTimeout(timer);
    cancelIdleCallback(idle);
    timer = setTimeout(() => (idle = requestIdleCallback(paint, { timeout: LONGEST_WAIT_MS })), ms);
  }

  return whenChanged((subject: Subject) => {
    drawLatest = () => draw(subject);
    // After the frame in hand, so that a purchase shows in the shop without waiting for the scenery.
    paintIn(0);
  });
}
