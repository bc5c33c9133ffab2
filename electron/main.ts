// Before any module that makes a schema.
import './plain-parsing';

import { app, dialog, powerMonitor } from 'electron';
import fs from 'node:fs';
import path from 'node:path';
import { claimAppId } from './app-id';
import { startBackgroundPlay } from './background-play';
import { CounterTopWindow } from './counter-top-window';
import { GameHost } from './game-host';
import { serveLanguage, serveRequests } from './ipc';
import { Languages } from './language';
import { logStrayErrors, openLog, type Log } from './log';
import { followStartAtLogin, startedAtLogin } from './login/start-at-login';
import { surviveLostProcesses } from './lost-processes';
import { installMenu } from './menu';
import { connectPage } from './page';
import { Preferences } from './preferences';
import { requestHandlers } from './requests';
import { SaveStore } from './saves/save-store';
import { writeJson, type WriteJson } from './saves/write-json';
import { say, speakIn } from './say';
import { lockDown } from './security';
import { beforeHandingOver, claimFolder } from './single-instance';
import { keepHeapSmall, setSwitches } from './switches';
import { Computer } from './sync/computer';
import { startSync } from './sync/start-sync';
import { applySettings } from './system-settings';
import { watchForUpgrade } from './upgrade';
import { muteInBackgroundOnWayland } from './wayland';
import { GameWindow } from './window';
import { Windows } from './windows';
import { JobRunner } from './worker/job-runner';

const folder = app.getPath('userData');
const bundled = (name: string) => path.join(app.getAppPath(), 'dist', name);

const writeIfOurs: WriteJson = (file, data) => {
  if (claimFolder(folder)) writeJson(file, data);
};

if (claimFolder(folder)) {
  const log = openLog(folder);
  logStrayErrors(log);
  setSwitches();
  claimAppId();
  app
    .whenReady()
    .then(() => start(log))
    .catch((error: unknown) => giveUp(error, log));
}

function start(log: Log): void {
  const preferences = new Preferences(folder, writeIfOurs, log);
  const systemLanguages = () => [
    app.commandLine.getSwitchValue('lang'),
    ...app.getPreferredSystemLanguages(),
  ];
  const languages = new Languages(bundled('languages'), systemLanguages, log);
  languages.follow(preferences.current.settings.language);
  speakIn(
    () => languages.current,
    () => preferences.current.settings.notation,
  );

  const store = new SaveStore(folder, writeIfOurs, log);
  const host = new GameHost({ now: () => Date.now(), store, log });
  const jobs = new JobRunner(bundled('electron/worker.cjs'), log);
  const computer = new Computer(folder, writeIfOurs, log);
  const runnerScript = bundled('electron/errand-runner.cjs');
  const sync = startSync({ host, store, preferences, computer, runnerScript, log });
  const window = new GameWindow(preferences, languages, log);
  const counterTop = new CounterTopWindow(preferences, languages, log);

  const gamePage = connectPage(window, { host, store, preferences, sync });
  const pages = [gamePage, connectPage(counterTop, { host, store, preferences, sync })];
  const windows = new Windows(window, counterTop, gamePage, host);
  serveRequests(requestHandlers({ host, store, preferences, languages, jobs, windows, sync }), pages, log);
  serveLanguage(languages, pages);
  lockDown();

  installMenu();
  languages.on('changed', installMenu);
  watchForUpgrade();
  muteInBackgroundOnWayland();
  applySettings({ theme: preferences.current.settings.theme });
  saveBeforeStopping(host, windows);
  surviveLostProcesses(() => host.save(), log);
  // Trouble with the save is never left unseen in the tray.
  if (!startedAtLogin() || store.alerts.length > 0) window.open();
  startBackgroundPlay({ host, store, windows, preferences, languages });
  followStartAtLogin(preferences, log);

  keepHeapSmall();
  // Version 1.0.0 kept runnable code here.
  fs.rm(path.join(folder, 'Code Cache', 'main'), { recursive: true }, () => {});
  log.info(`Started ${app.getVersion()} on Electron ${process.versions.electron}`);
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

function giveUp(error: unknown, log: Log): void {
  log.error('The game could not start:', error);
  dialog.showErrorBox(
    say('{game} could not start', { game: app.name }),
    `${say('Your save is untouched, in {folder}.', { folder })}\n\n${String(error)}`,
  );
  app.exit(1);
}
