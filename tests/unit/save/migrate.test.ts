import { expect, it } from 'vitest';
import { toSave } from '../../../shared/save/format';
import { SAVE_VERSION } from '../../../shared/save/migrate';
import { readImport, readSave } from '../../../shared/save/read';
import { FIXTURES, readFixture } from './fixtures';

it.each(FIXTURES)('opens a version $version save, and writes it in today’s format', ({ version, text }) => {
  expect(JSON.parse(text).saveVersion).toBe(version);
  expect(toSave(readSave(text)).saveVersion).toBe(SAVE_VERSION);
});

it('opens whole a version 3 save with every system in play', () => {
  const text = readFixture('version-3-systems.json');
  expect(toSave(readSave(text))).toMatchObject(JSON.parse(text));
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

it('keeps every field of a version 2 save and of its export, with the Kitchen nested by how long it lasts', () => {
  const { text } = FIXTURES[1];
  const { saveVersion: _, career, ...stored } = JSON.parse(text);
  const {
    bakery,
    ovenLevel,
    machines,
    upgrades,
    donutsThisKitchen,
    timeInThisKitchen,
    sprinkles,
    perks,
    ...kept
  } = career.kitchen;
  const run = {
    core: bakery,
    ovenLevel,
    machines,
    upgrades,
    donutsMade: donutsThisKitchen,
    timePlayed: timeInThisKitchen,
  };
  const kitchen = {
    ...kept,
    branch: { run, lastRun: null, sprinkles, perks, freePerks: 0, donutsMade: kept.lifetimeDonuts },
  };
  const { news, name: _name, ...town } = career.town;
  const expected = { ...stored, career: { ...career, kitchen, town: { ...town, unseenGains: news } } };
  expect(toSave(readSave(text))).toMatchObject(expected);
  expect(toSave(readImport(readFixture('version-2-export.txt')))).toMatchObject(expected);
});

it.each([
  ['Jam Hollow', { suggested: 'jam-hollow' }],
  ['jam hollow', 'jam hollow'],
  ['constructor', 'constructor'],
])('saves the version 2 town name %j as %j', (name, saved) => {
  const save = JSON.parse(FIXTURES[1].text);
  save.career.town.name = name;
  expect(toSave(readSave(JSON.stringify(save))).career.town.name).toEqual(saved);
});

it('keeps every field of a version 3 save', () => {
  const { text } = FIXTURES[2];
  expect(toSave(readSave(text))).toMatchObject(JSON.parse(text));
});
