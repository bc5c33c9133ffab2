import { _electron, expect } from '@playwright/test';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { electronPath, sandboxFlags } from '../../../build/launcher/runtime.js';
import { pace } from './answers';

export const PROJECT = path.resolve(import.meta.dirname, '../../..');
export const SURROUNDINGS = path.join(import.meta.dirname, 'surroundings.cjs');

export function gameArguments(folder, project = PROJECT) {
  // Tests name controls in English, whatever the system's language. A later --lang overrules this one.
  return [...sandboxFlags(), project, `--user-data-dir=${folder}`, '--lang=en-US'];
}

/**
 * Starts the built game, or the copy of it in `project`, on `folder`, with any further `args`.
 * With `frozenAt`, the clock stands there until it is moved. With `paced`, input waits for the game's answers.
 * With `roomyHeap`, the page has more memory than it is shipped with.
 */
export async function launchApp(folder, { frozenAt, env, project, args = [], paced, roomyHeap } = {}) {
  const electron = await _electron.launch({
    executablePath: electronPath(),
    args: ['-r', SURROUNDINGS, ...gameArguments(folder, project), ...args],
    env: { ...process.env, ...env, TEST_SURROUNDINGS: JSON.stringify({ frozenAt, roomyHeap }) },
    // Or Playwright would pass --no-sandbox for everybody.
    chromiumSandbox: true,
  });
  const app = new App(electron, folder, paced);
  try {
    await app.adopt(await electron.firstWindow());
  } catch (cause) {
    const [main, page] = await Promise.all([answers(electron), answers(app.page)]);
    await app.kill();
    throw new Error(`The game did not open. Main answers: ${main}. The page answers: ${page}.`, { cause });
  }
  return app;
}

/** Tells a process that has stalled from one that is showing the wrong thing. */
function answers(target) {
  const answer = target?.evaluate(() => true).catch(() => false) ?? false;
  return Promise.race([answer, delay(5000, false)]);
}

/** A running game, seen from outside. */
class App {
  page;
  pageErrors = [];

  constructor(electron, folder, paced) {
    this.paced = paced;
    this.electron = electron;
    this.folder = folder;
    this.process = electron.process();
    this.exited = once(this.process, 'exit');
  }

  async adopt(page) {
    this.page = page;
    page.on('pageerror', (error) => this.pageErrors.push(error.stack));
    await expect(page.getByTestId('multiplier-count')).toBeAttached();
    if (this.paced) await pace(page);
  }

  /**
   * Runs `work` in the main process, given Electron's modules. The debugger breaks into whatever main
   * is doing, as no player can, so the work first waits for a turn of its own.
   */
  inMain(work, argument) {
    return this.electron.evaluate(
      async (modules, [source, value]) => {
        await new Promise((resolve) => setImmediate(resolve));
        return globalThis.outside.compile(source)(modules, value);
      },
      [String(work), argument],
    );
  }

  /** The one button whose name starts with `name`. */
  button(name) {
    return this.page.getByRole('button', { name: new RegExp(`^${name}`) });
  }

  async goTo(place) {
    const name = new RegExp(`^${place}$`);
    await this.page.getByRole('tab', { name }).click();
    await expect(this.page.getByRole('tabpanel', { name })).toBeVisible();
  }

  /** The page shows the result after the next tick or command. */
  moveClock(ms) {
    return this.inMain((_, by) => void (globalThis.outside.clockOffset += by), ms);
  }

  /** Waits for the game to tick, for a test that has to show what does not happen meanwhile. */
  ticks(count) {
    return this.page.evaluate(
      (left) => new Promise((resolve) => window.bridge.onUpdate(() => --left === 0 && resolve())),
      count,
    );
  }

  /** What the game sent outside itself: 'links', 'folders', 'notifications' (title and body) or 'dialogs' (their options). */
  recorded(kind) {
    return this.inMain((_, name) => globalThis.outside[name], kind);
  }

  /** Keeps every request of this name from the game, until the function that it returns is called. */
  async holdRequests(name) {
    await this.inMain((_, held) => void globalThis.outside.held.set(held, Promise.withResolvers()), name);
    return () => this.inMain((_, held) => globalThis.outside.held.get(held).resolve(), name);
  }

  /** The file that the player will pick in the next open or save dialog. */
  chooseFile(file) {
    return this.inMain((_, chosen) => void (globalThis.outside.chosenFile = chosen), file);
  }

  /** Calls a method of the BrowserWindow. */
  window(method, ...args) {
    return this.inMain(
      ({ BrowserWindow }, [name, values]) => BrowserWindow.getAllWindows()[0][name](...values),
      [method, args],
    );
  }

  async resize(width, height, zoom = 1) {
    await this.inMain(
      ({ BrowserWindow }, { size, factor }) => {
        const [window] = BrowserWindow.getAllWindows();
        window.setContentSize(...size);
        window.webContents.setZoomFactor(factor);
      },
      { size: [width, height], factor: zoom },
    );
    await this.page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 1, width / zoom);
  }

  /** The icon appears with the first tick. */
  async trayAppears() {
    await expect.poll(() => this.inMain(() => globalThis.outside.trayMenu !== null)).toBe(true);
  }

  async trayLabels() {
    await this.trayAppears();
    return this.inMain(() => globalThis.outside.trayMenu.items.map(({ label }) => label).filter(Boolean));
  }

  async clickTray(label) {
    await this.trayAppears();
    return this.inMain(
      (_, wanted) => globalThis.outside.trayMenu.items.find((item) => item.label === wanted).click(),
      label,
    );
  }

  async closeWindow() {
    await Promise.all([this.page.waitForEvent('close'), this.window('close')]);
    await expect.poll(() => this.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(0);
  }

  /** Brings a closed window back, from the tray unless told how. `page` is the new one afterwards. */
  async reopen(how = () => this.clickTray('Open')) {
    const [page] = await Promise.all([this.electron.waitForEvent('window'), how()]);
    await this.adopt(page);
  }

  async quit() {
    await this.electron.close();
    await this.exited;
  }

  async kill(signal = 'SIGKILL') {
    this.process.kill(signal);
    await this.exited;
  }
}
