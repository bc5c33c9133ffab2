import type { BrowserWindow } from 'electron';
import { placementAfter, type WindowState } from './placement';
import type { Placement } from './preferences';

/** A window manager takes a window through sizes and places that nobody chose, as it maximises or minimises it. */
const SETTLES_MS = 250;

/**
 * Calls `keep` with the window's placement whenever it comes to rest, and as it closes.
 * `getNormalBounds` will not do: on Linux it often gives the bounds of a maximised window.
 */
export function followPlacement(
  window: BrowserWindow,
  opened: Placement,
  keep: (placement: Placement) => void,
): void {
  let placement = opened;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function record(): void {
    clearTimeout(timer);
    if (window.isDestroyed()) return;
    placement = placementAfter(placement, stateOf(window), window.getBounds());
    keep(placement);
  }

  function recordAtRest(): void {
    clearTimeout(timer);
    timer = setTimeout(record, SETTLES_MS);
  }

  window.on('move', recordAtRest).on('resize', recordAtRest);
  window.on('maximize', recordAtRest).on('unmaximize', recordAtRest);
  window.on('close', record);
}

function stateOf(window: BrowserWindow): WindowState {
  if (window.isMinimized()) return 'minimised';
  if (window.isFullScreen()) return 'fullScreen';
  return window.isMaximized() ? 'maximised' : 'normal';
}
