import {
  app,
  BrowserWindow,
  nativeTheme,
  screen,
  type BrowserWindowConstructorOptions,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
  type Rectangle,
} from 'electron';
import { EventEmitter } from 'node:events';
import path from 'node:path';
import { SECOND } from '../shared/basics/time';
import { CHANNELS, LANGUAGE_QUERY, type Update } from '../shared/bridge';
import { iconPath } from './icons';
import type { Languages } from './language';
import type { Log } from './log';
import type { Preferences } from './preferences';

interface WindowEvents {
  /** The page has gone, by a close, a crash or a change of language. */
  'page-gone': [];
  /** Windows is logging off, and will send no `before-quit`. */
  'session-end': [];
}

/** A window for one of the game's own pages. Closing destroys it, which gives its memory back; `open` makes another. */
export abstract class PageWindow extends EventEmitter<WindowEvents> {
  private window: BrowserWindow | undefined;

  constructor(
    protected readonly preferences: Preferences,
    private readonly languages: Languages,
    private readonly log: Log,
  ) {
    super();
    languages.on('changed', () => this.reload());
  }

  protected abstract readonly page: string;

  abstract open(): void;

  /** A closing window and its page are destroyed a moment before `closed` says so. */
  protected get living(): BrowserWindow | undefined {
    return this.window?.isDestroyed() || this.window?.webContents.isDestroyed() ? undefined : this.window;
  }

  get isOpen(): boolean {
    return this.living !== undefined;
  }

  get isFocused(): boolean {
    return this.living?.isFocused() ?? false;
  }

  send(update: Update): void {
    this.living?.webContents.send(CHANNELS.update, update);
  }

  /** Navigation is refused everywhere, so this window's top frame can only be the game's page. */
  sent(event: IpcMainEvent | IpcMainInvokeEvent): boolean {
    return event.senderFrame !== null && event.senderFrame === this.living?.webContents.mainFrame;
  }

  protected create(options: BrowserWindowConstructorOptions): BrowserWindow {
    const { log } = this;
    const window = new BrowserWindow({
      ...options,
      autoHideMenuBar: true,
      // --color-ground, so that nothing flashes before the page paints.
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#251a26' : '#fbe9cf',
      webPreferences: {
        preload: path.join(app.getAppPath(), 'dist', 'electron', 'preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    this.window = window;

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

  /** Every block was made in the old language. The page's hash says where the player was. */
  private reload(): void {
    const window = this.living;
    if (!window) return;
    this.emit('page-gone');
    this.load(window, URL.parse(window.webContents.getURL())?.hash);
  }

  private load(window: BrowserWindow, hash = ''): void {
    const { page, languages } = this;
    const search = languages.isTranslated ? LANGUAGE_QUERY + languages.current.tag : '';
    const devServer = import.meta.env.DEV ? process.env.VITE_DEV_SERVER_URL : undefined;
    const loading = devServer
      ? window.loadURL(new URL(page + search + hash, devServer).href)
      : window.loadFile(`dist/renderer/${page}`, { search, hash });
    loading.catch((error: unknown) => this.log.warn('The page did not load:', error));
  }
}

/** The primary display's comes first. */
export function workAreas(): Rectangle[] {
  return [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
}
