import { app } from 'electron';
import { Refusal } from '../../shared/basics/refusal';
import { asSentences, msg } from '../../shared/text/phrase';
import type { Log } from '../log';
import type { Preferences } from '../preferences';
import { describeTrouble } from '../saves/troubles';
import { linuxLoginItem } from './linux';
import { IN_TRAY_FLAG, type LoginItem } from './login-item';
import { macLoginItem } from './mac';
import { windowsLoginItem } from './windows';

export function setStartAtLogin(wanted: boolean): void {
  try {
    loginItem().set(wanted);
  } catch (error) {
    throw new Refusal(
      'loginItemNotChanged',
      asSentences(msg('Start at login could not be changed.'), describeTrouble(error)),
    );
  }
}

/** Keeps the setting as the system has it: now, and whenever the player comes back from the system's own settings. */
export function followStartAtLogin(preferences: Preferences, log: Log): void {
  function readBack(): void {
    try {
      loginItem().repair?.();
      const startAtLogin = loginItem().isOn();
      const { settings } = preferences.current;
      if (startAtLogin !== settings.startAtLogin)
        preferences.change({ settings: { ...settings, startAtLogin } });
    } catch (error) {
      log.warn('Could not read whether the game starts at login:', error);
    }
  }
  readBack();
  app.on('browser-window-focus', readBack);
}

export function startedAtLogin(): boolean {
  return (
    process.argv.includes(IN_TRAY_FLAG) ||
    (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin)
  );
}

function loginItem(): LoginItem {
  if (process.platform === 'win32') return windowsLoginItem;
  return process.platform === 'darwin' ? macLoginItem : linuxLoginItem;
}
