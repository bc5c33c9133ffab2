import { nativeTheme } from 'electron';
import type { Settings } from '../shared/game/content/settings';
import { setStartAtLogin } from './login/start-at-login';

const THEME_SOURCES = { system: 'system', day: 'light', night: 'dark' } as const;

/** Carries out the settings that reach beyond the page. */
export function applySettings({ theme, startAtLogin }: Partial<Settings>): void {
  // Setting it reloads the desktop's theme, even when nothing changes.
  if (theme && nativeTheme.themeSource !== THEME_SOURCES[theme])
    nativeTheme.themeSource = THEME_SOURCES[theme];
  if (startAtLogin !== undefined) setStartAtLogin(startAtLogin);
}
