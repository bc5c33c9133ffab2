import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { electronPath } from '../../../build/launcher/runtime.js';
import { newGame } from '../../../shared/game/state';
import { gameArguments } from '../support/app';
import { savedGame, writeGame } from '../support/saves';
import { expect, START, test } from '../support/test';

test.skip(
  process.platform === 'win32',
  'There a link takes an administrator, and a folder in use cannot be deleted',
);

test('the save, the settings and an export are written through symbolic links', async ({
  launch,
  folder,
}) => {
  const cloud = path.join(folder, 'cloud');
  const names = ['export.txt', 'save.json', 'settings.json'];
  fs.mkdirSync(cloud);
  writeGame(cloud, newGame(START, 1));
  for (const name of names) fs.symlinkSync(path.join(cloud, name), path.join(folder, name));

  const app = await launch();
  await app.button('Make a donut').click();
  await app.button('Settings').click();
  await app.page.getByRole('radio', { name: 'Night' }).check();
  await app.chooseFile(path.join(folder, 'export.txt'));
  await app.button('Export to a file').click();
  await expect(app.page.getByText('Your game is exported.').first()).toBeAttached();
  await app.quit();
  expect(fs.readdirSync(cloud).sort()).toEqual(names);
  expect(names.filter((name) => fs.lstatSync(path.join(folder, name)).isSymbolicLink())).toEqual(names);
  expect(savedGame(cloud).career.kitchen.clicks).toBe(1);
});

test('deleting the save folder lets no second copy start, and loses nothing', async ({ launch, folder }) => {
  const app = await launch();
  await app.button('Make a donut').click();
  await app.closeWindow();
  // Closing the window writes there, which may get in the way.
  await expect(() => fs.rmSync(folder, { recursive: true })).toPass();
  await expect.poll(() => fs.existsSync(folder) && fs.readdirSync(folder)).toContain('SingletonLock');

  const second = spawn(electronPath(), gameArguments(folder), { stdio: 'ignore' });
  try {
    const [ending] = await Promise.all([once(second, 'exit'), app.reopen(() => {})]);
    expect(ending).toEqual([0, null]);
  } finally {
    second.kill();
  }
  await app.quit();
  expect(savedGame(folder).career.kitchen.clicks).toBe(1);
});

test('a game whose lock another copy has taken leaves its save behind, and exits', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  await expect.poll(() => fs.existsSync(path.join(folder, 'backups'))).toBe(true);
  await app.moveClock(5000);
  // This process stands in for the other copy.
  fs.symlinkSync(`${os.hostname()}-${process.pid}`, path.join(folder, 'taken'));
  fs.renameSync(path.join(folder, 'taken'), path.join(folder, 'SingletonLock'));
  expect(await app.exited).toEqual([0, null]);
  expect(savedGame(folder).advancedTo).toBe(START + 5000);
});
