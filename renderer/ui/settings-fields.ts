import { DEFAULT_SETTINGS, type Settings } from '../../shared/game/content/settings';
import { changeSettings, followSettings } from './settings';

/** Ties each input under `root` that is named after a setting to that setting, both ways. */
export function bindSettings(root: Element): void {
  for (const input of root.querySelectorAll('input')) {
    const { name } = input;
    if (!isSetting(name)) continue;
    followSettings((settings) => show(input, settings[name]));
    input.addEventListener('change', () => changeSettings({ [name]: valueOf(input) }));
  }
}

function isSetting(name: string): name is keyof Settings {
  return name in DEFAULT_SETTINGS;
}

function show(input: HTMLInputElement, value: Settings[keyof Settings]): void {
  if (input.type === 'range') input.value = String(value);
  else input.checked = input.type === 'radio' ? input.value === value : value === true;
}

function valueOf(input: HTMLInputElement): string | number | boolean {
  if (input.type === 'range') return input.valueAsNumber;
  return input.type === 'radio' ? input.value : input.checked;
}
