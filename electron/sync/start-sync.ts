import { app, powerMonitor } from 'electron';
import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '../../shared/basics/time';
import type { GameHost } from '../game-host';
import type { Log } from '../log';
import type { Preferences } from '../preferences';
import type { SaveStore } from '../saves/save-store';
import type { Computer } from './computer';
import { Courier } from './courier';
import { Sync } from './sync';

/** The windows have gone by then. What misses this is written at the next launch. */
const LONGEST_WAIT_TO_QUIT = 2 * SECOND;

interface Surroundings {
  host: GameHost;
  store: SaveStore;
  preferences: Preferences;
  computer: Computer;
  runnerScript: string;
  log: Log;
}

export interface Syncing {
  /** `undefined` while no folder is chosen. */
  readonly current: Sync | undefined;
  /** Starts on the folder that the settings now name, if it is another. */
  followSettings: () => void;
}

/** Ties the sync folder to the settings, and to the computer's comings and goings. With none chosen, nothing runs. */
export function startSync({ preferences, runnerScript, ...services }: Surroundings): Syncing {
  const courier = new Courier(runnerScript);
  let sync: Sync | undefined;
  let ticker: NodeJS.Timeout | undefined;

  function use(folder: string | null): void {
    if (folder === (sync?.path ?? null)) return;
    sync?.end();
    clearInterval(ticker);
    sync = undefined;
    if (folder === null) return;
    sync = new Sync(folder, { ...services, now: () => Date.now(), errands: courier.errands });
    ticker = setInterval(() => sync?.tick(), SECOND);
    void sync.read();
  }

  app.on('browser-window-focus', () => void sync?.read());
  powerMonitor.on('resume', () => void sync?.read());
  // A computer that is going to sleep or logging off may not wait for a write, so one is made on looking away.
  app.on('browser-window-blur', () => void sync?.writeIfChanged());
  powerMonitor.on('suspend', () => void sync?.write());
  powerMonitor.on('shutdown', () => void sync?.write());

  app.on('will-quit', (event) => {
    if (!sync) return courier.end();
    event.preventDefault();
    clearInterval(ticker);
    const tooLate = courier.started().then(() => delay(LONGEST_WAIT_TO_QUIT));
    void Promise.race([sync.write(), tooLate]).then(() => {
      use(null);
      // Not within this event, where Electron would take it for the quit that is being cancelled.
      setImmediate(() => app.quit());
    });
  });

  const followSettings = () => use(preferences.current.settings.syncFolder);
  followSettings();
  return {
    get current() {
      return sync;
    },
    followSettings,
  };
}
