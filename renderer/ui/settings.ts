import { DEFAULT_SETTINGS, type Settings } from '../../shared/game/content/settings';
import { request } from './request';
import { useNotation } from './say';

/** The page's copy of the settings, which main owns and sends with every view. */
let settings = DEFAULT_SETTINGS;
const followers: ((settings: Settings) => void)[] = [];

export function currentSettings(): Settings {
  return settings;
}

/** Calls `follow` now and after every change. */
export function followSettings(follow: (settings: Settings) => void): void {
  followers.push(follow);
  follow(settings);
}

export function changeSettings(change: Partial<Settings>): void {
  void request('changeSettings', change);
}

export function receiveSettings(latest: Settings): void {
  if (JSON.stringify(latest) === JSON.stringify(settings)) return;
  settings = latest;
  useNotation(settings.notation);
  for (const follow of followers) follow(settings);
}
