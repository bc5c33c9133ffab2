import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fullTown } from '../../balance/town/full-town';
import { busyGame } from '../../unit/game/games';
import { savedGame, writeGame } from '../support/saves';
import { expect, test as base } from '../support/test';

/** The user-data folder is a small disk of its own. */
const test = base.extend({
  folder: async ({ folder }, use) => {
    const mounted =
      process.platform === 'linux' &&
      spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', folder]).status === 0;
    base.skip(!mounted, 'Mounting a tmpfs takes Linux, and root');
    await use(folder);
    execFileSync('umount', ['--lazy', folder]);
  },
});

/** Each breaks the disk, and returns how to mend it. */
const TROUBLES = {
  'nearly full'(folder) {
    const filler = path.join(folder, 'filler');
    const { bavail, bsize } = fs.statfsSync(folder);
    // Room for part of the save: this is when electron-store writes a fragment and reports success.
    fs.writeFileSync(filler, Buffer.alloc(bavail * bsize - 16 * 1024));
    return () => fs.rmSync(filler);
  },
  'read-only'(folder) {
    execFileSync('mount', ['--bind', '-o', 'ro', folder, folder]);
    return () => execFileSync('umount', ['--lazy', folder]);
  },
};

for (const [trouble, breakDisk] of Object.entries(TROUBLES)) {
  test(`on a ${trouble} disk play goes on, with one warning, and the last good save survives`, async ({
    launch,
    folder,
  }) => {
    const app = await launch({ seed: (game) => (game.career.town = fullTown()) });
    const clicksSaved = () => savedGame(folder).career.kitchen.clicks;
    const alert = app.page.getByRole('banner').getByRole('alert');
    await app.button('Make a donut').click();
    await expect.poll(clicksSaved).toBe(1);
    await expect.poll(() => fs.existsSync(path.join(folder, 'backups'))).toBe(true);
    expect(fs.statSync(path.join(folder, 'save.json')).size).toBeGreaterThan(32 * 1024);

    const mend = breakDisk(folder);
    try {
      await app.button('Make a donut').click();
      await expect(alert.getByText(/cannot save\. The (disk is full|folder is read-only)/)).toHaveCount(1);
      await app.button('Make a donut').click();
      expect(clicksSaved()).toBe(1);
    } finally {
      mend();
    }
    await expect.poll(clicksSaved).toBe(3);
    await expect(alert).toBeEmpty();
  });
}

test('the game opens on a disk that is already read-only, and saves once it can', async ({
  launch,
  folder,
}) => {
  writeGame(folder, busyGame({ donuts: '9e9' }));
  const remount = (mode) => execFileSync('mount', ['-o', `remount,${mode}`, folder]);
  remount('ro');
  const app = await launch();
  await expect(app.page.getByTestId('donut-count')).toHaveText(/^8\.\d+ billion$/);
  await app.button('Make a donut').click();
  await expect(app.page.getByRole('banner').getByRole('alert')).toContainText('The folder is read-only');
  remount('rw');
  await expect.poll(() => savedGame(folder).career.kitchen.clicks).toBe(1);
  expect(await app.inMain((electron) => electron.app.hasSingleInstanceLock())).toBe(true);
});
