import fs from 'node:fs';
import path from 'node:path';
import { Amount } from '../../../shared/basics/amount';
import {
  RELEASED_AT,
  RELEASED_SAVES,
  releasedPath,
  releasedRecord,
  releasedText,
} from '../../fixtures/released';
import { expect, test } from '../support/test';
import { readGame, readImported, readPostcard, readSettings } from './figures';

const RECORD = releasedRecord('screens');

const install = (folder, name, as = 'save.json') =>
  fs.copyFileSync(releasedPath(name), path.join(folder, as));

/** Matches whatever has all of `recorded`: a later version may add an item, a figure or an achievement. */
function allOf(recorded) {
  if (Array.isArray(recorded)) return expect.arrayContaining(recorded);
  if (recorded === null || typeof recorded !== 'object') return recorded;
  return Object.fromEntries(Object.entries(recorded).map(([name, value]) => [name, allOf(value)]));
}

function expectAsRecorded(name, shown) {
  const { kept, atLeast = {}, tuned } = RECORD[name];
  expect.soft(shown.kept, 'what the player had').toMatchObject(allOf(kept));
  for (const [figure, least] of Object.entries(atLeast)) {
    const now = shown.atLeast[figure];
    expect.soft(new Amount(now).gte(least), `${figure}: ${now} against ${String(least)}`).toBe(true);
  }
  expect(shown.tuned, 'the figures that only a retuning may change').toMatchObject(tuned);
}

test.describe.configure({ mode: 'parallel' });

for (const name of RELEASED_SAVES) {
  test(`${name} shows what it showed in release 77a30dd`, async ({ launch, folder }) => {
    install(folder, name);
    expectAsRecorded(name, await readGame(await launch({ at: RELEASED_AT })));
  });
}

test('an export from that release previews and imports the same', async ({ launch }) => {
  const app = await launch({ at: RELEASED_AT });
  expectAsRecorded('export.txt', await readImported(app, releasedText('export.txt')));
});

test('a postcard from that release takes the same place on the leaderboard', async ({ launch, folder }) => {
  install(folder, 'mid-shift.json');
  const app = await launch({ at: RELEASED_AT });
  expectAsRecorded('postcard.txt', await readPostcard(app, releasedText('postcard.txt')));
});

test('settings from that release set every control the same', async ({ launch, folder }) => {
  test.skip(process.platform !== 'linux', 'It would need a real login item for whoever runs the tests.');
  install(folder, 'day-3.json');
  install(folder, 'settings.json', 'settings.json');
  // The tick is the system's, so the entry that went with those settings is put back too.
  fs.mkdirSync(path.join(folder, 'autostart'));
  fs.writeFileSync(
    path.join(folder, 'autostart/donut-maker-clicker.desktop'),
    '[Desktop Entry]\nType=Application\nName=Donut Maker Clicker\nExec="/opt/Donut Maker Clicker/donut-maker-clicker" "--in-tray"\n',
  );
  const app = await launch({ at: RELEASED_AT, env: { XDG_CONFIG_HOME: folder } });
  expectAsRecorded('settings.json', await readSettings(app));
});
