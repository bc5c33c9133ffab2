import type { Point, Rectangle } from 'electron';
import type { Placement } from './preferences';

const FIRST_PLACEMENT: Placement = { width: 1280, height: 800, maximised: false };
const COUNTER_TOP = { width: 360, height: 130 };
const COUNTER_TOP_MARGIN = 16;

/**
 * Where the window opens: where it was left, pulled wholly onto the display that held most of it.
 * With no position (a first launch, Wayland, a display unplugged) the system centres it on the first work area.
 */
export function placeOnScreen(remembered: Placement | null, workAreas: Rectangle[]): Placement {
  const { x, y, width, height, maximised } = remembered ?? FIRST_PLACEMENT;
  const overlap = (area: Rectangle) =>
    x === undefined || y === undefined
      ? 0
      : shared(x, width, area.x, area.width) * shared(y, height, area.y, area.height);
  const [area] = workAreas.toSorted((a, b) => overlap(b) - overlap(a));
  if (!area) return { width, height, maximised };

  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height), maximised };
  if (x === undefined || y === undefined || overlap(area) === 0) return size;
  return {
    ...size,
    x: Math.max(area.x, Math.min(x, area.x + area.width - size.width)),
    y: Math.max(area.y, Math.min(y, area.y + area.height - size.height)),
  };
}

/** Where it was left, if any of that is still on a display. Otherwise, the first work area's bottom right corner. */
export function placeCounterTop(corner: Point | null, workAreas: Rectangle[]): Rectangle {
  const { x, y } = placeOnScreen({ ...corner, ...COUNTER_TOP, maximised: false }, workAreas);
  if (x !== undefined && y !== undefined) return { x, y, ...COUNTER_TOP };
  const [area = { x: 0, y: 0, ...COUNTER_TOP }] = workAreas;
  return {
    x: area.x + Math.max(0, area.width - COUNTER_TOP.width - COUNTER_TOP_MARGIN),
    y: area.y + Math.max(0, area.height - COUNTER_TOP.height - COUNTER_TOP_MARGIN),
    ...COUNTER_TOP,
  };
}

export type WindowState = 'normal' | 'maximised' | 'minimised' | 'fullScreen';

/** What to remember of a window that is now in `state`, at `bounds`. Only a normal window's size is the player's choice. */
export function placementAfter(before: Placement, state: WindowState, bounds: Rectangle): Placement {
  if (state === 'normal') return { ...bounds, maximised: false };
  if (state !== 'maximised') return before;
  const { x, y, width, height } = before;
  const isOnAnotherDisplay =
    x !== undefined &&
    y !== undefined &&
    shared(x, width, bounds.x, bounds.width) * shared(y, height, bounds.y, bounds.height) === 0;
  return { ...before, ...(isOnAnotherDisplay && { x: bounds.x, y: bounds.y }), maximised: true };
}

function shared(start: number, length: number, otherStart: number, otherLength: number): number {
  return Math.max(0, Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart));
}
