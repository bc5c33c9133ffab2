import { app, powerMonitor } from 'electron';
import { startBackgroundPlay } from './background-play';
import { bundled } from './bundled';
import { CounterTopWindow } from './counter-top-window';
import { GameHost } from './game-host';
import { serveLanguage, serveRequests } from './ipc';
import type { Languages } from './language';
import type { Log } from './log';
import { surviveLostProcesses } from './lost-processes';
import { connectPage } from './page';
import type { Preferences } from './preferences';
import { requestHandlers } from './requests';
import { SaveStore } from './saves/save-store';
import type { WriteJson } from './saves/write-json';
import { beforeHandingOver } from './single-instance';
import { Computer } from './sync/computer';
import { startSync } from './sync/start-sync';
import type { GameWindow } from './window';
import { Windows } from './windows';
import { JobRunner } from './worker/job-runner';

interface Surroundings {
  folder: string;
  write: WriteJson;
  preferences: Preferences;
  languages: Languages;
  window: GameWindow;
  log: Log;
}

/** Opens the save, and sets the game going behind the window. */
export function startGame({ folder, write, preferences, languages, window, log }: Surroundings): void {
  const store = new SaveStore(folder, write, log);
  const host = new GameHost({ now: () => Date.now(), store, log });
  const jobs = new JobRunner(bundled('electron/worker.cjs'), log);
  const computer = new Computer(folder, write, log);
  const runnerScript = bundled('electron/errand-runner.cjs');
  const sync = startSync({ host, store, preferences, computer, runnerScript, log });
  const counterTop = new CounterTopWindow(preferences, languages, log);

  const gamePage = connectPage(window, { host, store, preferences, sync });
  const pages = [gamePage, connectPage(counterTop, { host, store, preferences, sync })];
  const windows = new Windows(window, counterTop, gamePage, host);
  serveRequests(requestHandlers({ host, store, preferences, languages, jobs, windows, sync }), pages, log);
  serveLanguage(languages, pages);

  saveBeforeStopping(host, windows);
  surviveLostProcesses(() => host.save(), log);
  // Trouble with the save is never left unseen in the tray.
  if (!window.isOpen && store.alerts.length > 0) window.open();
  startBackgroundPlay({ host, store, windows, preferences, languages });
}

function saveBeforeStopping(host: GameHost, windows: Windows): void {
  const save = () => host.save();
  // Electron turns SIGTERM and SIGINT into a quit, so this covers them too.
  app.on('will-quit', save);
  for (const window of [windows.game, windows.counterTop]) window.on('session-end', save);
  powerMonitor.on('suspend', save);
  powerMonitor.on('shutdown', save);
  beforeHandingOver(save);
}
