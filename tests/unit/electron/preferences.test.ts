import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { Preferences } from '../../../electron/preferences';
import { DEFAULT_SETTINGS } from '../../../shared/game/content/settings';
import { releasedText } from '../../fixtures/released';
import { scratchStore } from './scratch-store';

function settingsFrom(text) {
  const { folder, writeJson, log } = scratchStore();
  fs.writeFileSync(path.join(folder, 'settings.json'), text);
  return new Preferences(folder, writeJson, log).current.settings;
}

it.each(['', 'null', '{"settings":', '{"settings":42}'])(
  'falls back to the defaults for the file %j',
  (text) => {
    expect(settingsFrom(text)).toEqual(DEFAULT_SETTINGS);
  },
);

it('opens whole the settings of the first release, with no sync folder', () => {
  const text = releasedText('settings.json');
  expect(settingsFrom(text)).toMatchObject({ ...JSON.parse(text).settings, syncFolder: null });
});

it('keeps the good settings beside a bad or unknown one', () => {
  const settings = settingsFrom('\ufeff{"settings":{"theme":"night","musicVolume":7,"flavour":"lemon"}}');
  expect(settings).toEqual({ ...DEFAULT_SETTINGS, theme: 'night' });
});
