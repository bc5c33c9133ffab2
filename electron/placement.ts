import type { Rectangle } from 'electron';
import type { Placement } from './preferences';

const FIRST_PLACEMENT: Placement = { width: 1280, height: 800, maximised: false };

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
