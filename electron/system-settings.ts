import { app, nativeTheme } from 'electron';
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../shared/basics/refusal';
import type { Settings } from '../shared/game/content/settings';
import { asSentences, msg } from '../shared/text/phrase';
import { describeTrouble } from './saves/troubles';

/** Starts the game in the tray, with no window. */
const IN_TRAY_FLAG = '--in-tray';
const THEME_SOURCES = { system: 'system', day: 'light', night: 'dark' } as const;

/** Carries out the settings that reach beyond the page. */
export function applySettings({ theme, startAtLogin }: Partial<Settings>): void {
  // Setting it reloads the desktop's theme, even when nothing changes.
  if (theme && nativeTheme.themeSource !== THEME_SOURCES[theme])
    nativeTheme.themeSource = THEME_SOURCES[theme];
  if (startAtLogin === undefined) return;
  try {
    if (process.platform === 'linux') setAutostartEntry(startAtLogin);
    else app.setLoginItemSettings({ openAtLogin: startAtLogin, args: loginArguments() });
  } catch (error) {
    throw new Refusal(
      'loginItemNotChanged',
      asSentences(msg('Start at login could not be changed.'), describeTrouble(error)),
    );
  }
}

export function startedAtLogin(): boolean {
  return (
    process.argv.includes(IN_TRAY_FLAG) ||
    (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin)
  );
}

function loginArguments(): string[] {
  return app.isPackaged ? [IN_TRAY_FLAG] : [app.getAppPath(), IN_TRAY_FLAG];
}

function setAutostartEntry(wanted: boolean): void {
  const file = path.join(app.getPath('appData'), 'autostart', 'donut-maker-clicker.desktop');
  if (!wanted) return fs.rmSync(file, { force: true });
  // An AppImage runs from a folder that is gone by the next login.
  const program = process.env.APPIMAGE ?? process.execPath;
  const command = [program, ...loginArguments()].map(quoteForDesktopEntry).join(' ');
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `[Desktop Entry]\nType=Application\nName=${app.name}\nExec=${command}\n`);
}

/** The Desktop Entry rules: escape for the quotes, then once more for the file, and double each %. */
function quoteForDesktopEntry(argument: string): string {
  return `"${argument
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')}"`;
}
