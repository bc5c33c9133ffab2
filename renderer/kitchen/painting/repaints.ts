import type { Size } from '../../ui/canvas';

/** While the window is being dragged, the old pixels stretch. */
const RESIZE_SETTLES_MS = 100;

/** Pictures give way to the donut and the shop, but only for so long. */
const LONGEST_WAIT_MS = 200;

/** Calls `paint` in a spare moment, once there is both something to draw and a size to draw it at. */
export function scheduleRepaints(paint: (svg: string, size: Size) => void) {
  let size: Size | undefined;
  let draw: (() => string) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let idle = 0;

  function paintIn(ms: number): void {
    clearTimeout(timer);
    cancelIdleCallback(idle);
    const paintLatest = () => draw && size && paint(draw(), size);
    timer = setTimeout(() => (idle = requestIdleCallback(paintLatest, { timeout: LONGEST_WAIT_MS })), ms);
  }

  return {
    resize: (latest: Size): void => {
      paintIn(size ? RESIZE_SETTLES_MS : 0);
      size = latest;
    },
    /** After the frame in hand, so that a purchase shows in the shop without waiting for the scenery. */
    redraw: (latest: () => string): void => {
      draw = latest;
      paintIn(0);
    },
  };
}
