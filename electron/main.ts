import { app, dialog } from 'electron';
import fs from 'node:fs';
import path from 'node:path';
import { claimAppId } from './app-id';
import { bundled } from './bundled';
import { Languages } from './language';
import { logStrayErrors, openLog, type Log } from './log';
import { followStartAtLogin, startedAtLogin } from './login/start-at-login';
import { installMenu } from './menu';
import { Preferences } from './preferences';
import { writeJson, type WriteJson } from './saves/write-json';
import { say, speakIn } from './say';
import { lockDown } from './security';
import { claimFolder } from './single-instance';
import { keepHeapSmall, setSwitches } from './switches';
import { applySettings } from './system-settings';
import { watchForUpgrade } from './upgrade';
import { muteInBackgroundOnWayland } from './wayland';
import { GameWindow } from './window';

const folder = app.getPath('userData');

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

async function start(log: Log): Promise<void> {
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

  lockDown();
  installMenu();
  languages.on('changed', installMenu);
  watchForUpgrade();
  muteInBackgroundOnWayland();
  applySettings({ theme: preferences.current.settings.theme });

  const window = new GameWindow(preferences, languages, log);
  if (!startedAtLogin()) window.open();
  // The rules load while the page's process starts, and within this turn, before the page can ask for anything.
  const { startGame } = await import('./start-game');
  startGame({ folder, write: writeIfOurs, preferences, languages, window, log });
  followStartAtLogin(preferences, log);

  keepHeapSmall();
  // Version 1.0.0 kept runnable code here.
  fs.rm(path.join(folder, 'Code Cache', 'main'), { recursive: true }, () => {});
  log.info(`Started ${app.getVersion()} on Electron ${process.versions.electron}`);
}

function giveUp(error: unknown, log: Log): void {
  log.error('The game could not start:', error);
  dialog.showErrorBox(
    say('{game} could not start', { game: app.name }),
    `${say('Your save is untouched, in {folder}.', { folder })}\n\n${String(error)}`,
  );
  app.exit(1);
}
