import { dequal } from 'dequal';
import { BrowserWindow } from 'electron';
import { followPlacement } from './follow-placement';
import { PageWindow, workAreas } from './page-window';
import { placeOnScreen } from './placement';
import { say } from './say';

const gameWindows = new WeakSet<BrowserWindow>();

/** For a system dialog to belong to. It is never the counter-top. */
export function findGameWindow(): BrowserWindow | undefined {
  return BrowserWindow.getAllWindows().find((window) => gameWindows.has(window));
}

/** The window that holds the three places. */
export class GameWindow extends PageWindow {
  protected readonly page = 'index.html';

  open(): void {
    const window = this.living;
    if (!window) return this.build();
    if (window.isMinimized()) window.restore();
    window.show();
    window.focus();
  }

  private build(): void {
    const { preferences } = this;
    const opened = placeOnScreen(preferences.current.placement, workAreas());
    const { maximised, ...bounds } = opened;
    const window = this.create({
      ...bounds,
      minWidth: 640,
      minHeight: 480,
      title: say('Donut Maker Clicker'),
    });
    gameWindows.add(window);
    if (maximised) window.maximize();

    followPlacement(window, opened, (placement) => {
      if (!dequal(placement, preferences.current.placement)) preferences.change({ placement });
    });
  }
}
