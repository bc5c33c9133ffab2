import { app, ipcMain } from 'electron';
import path from 'node:path';
import { CHANNELS } from '../shared/bridge';
import { loadLanguage } from './language';
import type { Log } from './log';
import { installMenu } from './menu';
import { Preferences } from './preferences';
import { writeJson, type WriteJson } from './saves/write-json';
import { speakIn } from './say';
import { lockDown } from './security';
import { claimFolder } from './single-instance';
import { applySettings, startedAtLogin } from './system-settings';
import { GameWindow } from './window';

/** What is in place before any of the game's rules are loaded. */
export interface Premises {
  folder: string;
  log: Log;
  writeJson: WriteJson;
  preferences: Preferences;
  window: GameWindow;
}

/** Opens the window, and resolves once its page is loading in its own process and main has nothing to do for it. */
export async function openPremises(folder: string, log: Log): Promise<Premises> {
  const writeIfOurs: WriteJson = (file, data) => {
    if (claimFolder(folder)) writeJson(file, data);
  };
  const preferences = new Preferences(folder, writeIfOurs, log);
  const wanted = () => [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
  const language = loadLanguage(path.join(app.getAppPath(), 'dist', 'languages'), wanted, log);
  speakIn(language, () => preferences.current.settings.notation);
  const window = new GameWindow(preferences, language !== null, log);
  ipcMain.on(CHANNELS.language, (event) => (event.returnValue = window.sent(event) ? language : null));

  // Windows shows notifications only for the id that the installer registered.
  if (process.platform === 'win32') app.setAppUserModelId('game.donut-maker-clicker');
  lockDown();
  installMenu();
  applySettings({ theme: preferences.current.settings.theme });
  if (!startedAtLogin()) {
    window.open();
    await new Promise<void>((resolve) => window.once('page-started', resolve).once('page-gone', resolve));
  }
  return { folder, log, writeJson: writeIfOurs, preferences, window };
}
