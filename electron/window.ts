import { dequal } from 'dequal';
import {
  app,
  BrowserWindow,
  nativeTheme,
  screen,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
} from 'electron';
import { EventEmitter } from 'node:events';
import path from 'node:path';
import { SECOND } from '../shared/basics/time';
import { CHANNELS, TRANSLATED_FLAG, type Update } from '../shared/bridge';
import { followPlacement } from './follow-placement';
import { iconPath } from './icons';
import type { Log } from './log';
import { placeOnScreen } from './placement';
import type { Preferences } from './preferences';
import { say } from './say';

interface WindowEvents {
  /** The page has gone, by a close or a crash. */
  'page-gone': [];
  /** Windows is logging off, and will send no `before-quit`. */
  'session-end': [];
}

/** The game's one window. Closing destroys it, which gives its memory back; `open` makes another. */
export class GameWindow extends EventEmitter<WindowEvents> {
  private window: BrowserWindow | undefined;

  constructor(
    private readonly preferences: Preferences,
    private readonly isTranslated: boolean,
    private readonly log: Log,
  ) {
    super();
  }

  /** A closing window and its page are destroyed a moment before `closed` says so. */
  private get living(): BrowserWindow | undefined {
    return this.window?.isDestroyed() || this.window?.webContents.isDestroyed() ? undefined : this.window;
  }

  get isFocused(): boolean {
    return this.living?.isFocused() ?? false;
  }

  open(): void {
    const window = this.living;
    if (!window) {
      this.window = this.create();
      return;
    }
    if (window.isMinimized()) window.restore();
    window.show();
    window.focus();
  }

  send(update: Update): void {
    this.living?.webContents.send(CHANNELS.update, update);
  }

  /** Navigation is refused everywhere, so this window's top frame can only be the game's page. */
  sent(event: IpcMainEvent | IpcMainInvokeEvent): boolean {
    return event.senderFrame !== null && event.senderFrame === this.living?.webContents.mainFrame;
  }

  private create(): BrowserWindow {
    const { preferences, log } = this;
    const workAreas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(
      ({ workArea }) => workArea,
    );
    const opened = placeOnScreen(preferences.current.placement, workAreas);
    const { maximised, ...bounds } = opened;
    const window = new BrowserWindow({
      ...bounds,
      minWidth: 640,
      minHeight: 480,
      title: say('Donut Maker Clicker'),
      autoHideMenuBar: true,
      // --color-ground, so that nothing flashes before the page paints.
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#251a26' : '#fbe9cf',
      webPreferences: {
        preload: path.join(app.getAppPath(), 'dist', 'electron', 'preload.cjs'),
        additionalArguments: this.isTranslated ? [TRANSLATED_FLAG] : [],
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    if (maximised) window.maximize();

    followPlacement(window, opened, (placement) => {
      if (!dequal(placement, preferences.current.placement)) preferences.change({ placement });
    });
    window.on('closed', () => {
      if (this.window === window) this.window = undefined;
      this.emit('page-gone');
    });
    window.on('session-end', () => this.emit('session-end'));
    // Not among the options, where the first frame would wait for it to be decoded and scaled.
    if (process.platform !== 'darwin') setTimeout(() => this.living?.setIcon(iconPath('window')), SECOND / 2);
    window.webContents.on('console-message', ({ level, message }) => {
      if (level === 'error') log.error('The page reported:', message);
    });
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      log.error('The page crashed:', reason);
      this.emit('page-gone');
      // After a pause, so that a page which crashes as it loads does not spin.
      setTimeout(() => this.living === window && this.load(window), SECOND);
    });

    this.load(window);
    return window;
  }

  private load(window: BrowserWindow): void {
    const devServer = import.meta.env.DEV ? process.env.VITE_DEV_SERVER_URL : undefined;
    const loading = devServer ? window.loadURL(devServer) : window.loadFile('dist/renderer/index.html');
    loading.catch((error: unknown) => this.log.warn('The page did not load:', error));
  }
}
