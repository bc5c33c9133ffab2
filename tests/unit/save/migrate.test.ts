import { expect, it } from 'vitest';
import { toSave } from '../../../shared/save/format';
import { SAVE_VERSION } from '../../../shared/save/migrate';
import { readImport, readSave } from '../../../shared/save/read';
import { FIXTURES, readFixture } from './fixtures';

it.each(FIXTURES)('opens a version $version save, and writes it in today’s format', ({ version, text }) => {
  expect(JSON.parse(text).saveVersion).toBe(version);
  expect(toSave(readSave(text)).saveVersion).toBe(SAVE_VERSION);
});

it('makes a version 1 save the Classic game, beside a new Career', () => {
  const { text } = FIXTURES[0];
  const { bakery, advancedTo } = JSON.parse(text);
  expect(toSave(readSave(text))).toMatchObject({
    advancedTo,
    playing: 'classic',
    classic: bakery,
    career: { coins: 100, achievements: [] },
  });
});

it('keeps every field of a version 2 save and of its export', () => {
  const { text } = FIXTURES[1];
  const { saveVersion: _, ...stored } = JSON.parse(text);
  expect(toSave(readSave(text))).toMatchObject(stored);
  expect(toSave(readImport(readFixture('version-2-export.txt')))).toMatchObject(stored);
});
