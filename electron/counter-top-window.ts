import { dequal } from 'dequal';
import { app, screen, type BrowserWindow } from 'electron';
import { followPlacement } from './follow-placement';
import { PageWindow, workAreas } from './page-window';
import { placeCounterTop } from './placement';
import type { Preferences } from './preferences';
import { say } from './say';
import { isOnWayland } from './wayland';

/** Wayland tells a window nothing of where it is, and lets it neither choose a place nor stay on top. */
export function canPlaceWindows(): boolean {
  return !isOnWayland();
}

/** The strip of the bakery that stays beside the player's other work. It never takes the focus by itself. */
export class CounterTopWindow extends PageWindow {
  protected readonly page = 'counter-top.html';

  open(): void {
    const window = this.living;
    if (!window) return this.setOut();
    this.keepOnScreen();
    showQuietly(window);
  }

  /** Opens it if it was out when the game last stopped. */
  restore(): void {
    if (this.preferences.current.counterTop.isOut && !this.isOpen) this.open();
  }

  close(): void {
    this.living?.close();
  }

  /** Follows the setting. */
  stack(): void {
    this.living?.setAlwaysOnTop(this.preferences.current.settings.counterTopOnTop);
  }

  private setOut(): void {
    const bounds = placeCounterTop(this.preferences.current.counterTop.corner, workAreas());
    const window = this.create({
      ...bounds,
      title: say('Counter-top'),
      show: false,
      frame: false,
      roundedCorners: false,
      resizable: false,
      minimizable: false,
      maximizable: false,
      fullscreenable: false,
      // Or on macOS the first click on the donut would only wake the window.
      acceptFirstMouse: true,
    });
    showQuietly(window);
    // X11 forgets this of a window that is not yet shown.
    this.stack();
    this.remember({ isOut: true });

    followPlacement(window, { ...bounds, maximised: false }, ({ x, y }) => {
      if (canPlaceWindows() && x !== undefined && y !== undefined) this.remember({ corner: { x, y } });
    });
    this.followDisplays(window);
    this.notePuttingAway(window);
  }

  private followDisplays(window: BrowserWindow): void {
    const keepOnScreen = () => this.keepOnScreen();
    screen.on('display-removed', keepOnScreen).on('display-metrics-changed', keepOnScreen);
    window.on('closed', () => {
      screen.off('display-removed', keepOnScreen).off('display-metrics-changed', keepOnScreen);
    });
  }

  private keepOnScreen(): void {
    const window = this.living;
    if (window && canPlaceWindows()) window.setBounds(placeCounterTop(window.getBounds(), workAreas()));
  }

  /** Quitting closes it too, and then it is to come back. */
  private notePuttingAway(window: BrowserWindow): void {
    let isQuitting = false;
    const noteQuitting = () => (isQuitting = true);
    app.on('before-quit', noteQuitting);
    window.on('session-end', noteQuitting);
    window.on('closed', () => {
      app.off('before-quit', noteQuitting);
      if (!isQuitting) this.remember({ isOut: false });
    });
  }

  private remember(change: Partial<Preferences['current']['counterTop']>): void {
    const before = this.preferences.current.counterTop;
    const counterTop = { ...before, ...change };
    if (!dequal(counterTop, before)) this.preferences.change({ counterTop });
  }
}

function showQuietly(window: BrowserWindow): void {
  // There the desktop alone decides who has the focus.
  if (!canPlaceWindows()) return window.show();
  window.showInactive();
  window.moveTop();
}
