import { app } from 'electron';
import type { Log } from './log';
import { installMenu } from './menu';
import { Preferences } from './preferences';
import { writeJson, type WriteJson } from './saves/write-json';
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
  const window = new GameWindow(preferences, log);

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
