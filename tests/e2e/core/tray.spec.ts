import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { electronPath } from '../../../build/launcher/runtime.js';
import { HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { gameArguments } from '../support/app';
import { savedGame } from '../support/saves';
import { expect, START, test } from '../support/test';

/** Five Auto Clickers at 1.44 a click: 7.2 donuts a second. */
const baking = (game) =>
  Object.assign(game.career.kitchen.branch.run.core, { autoClickers: 5, multipliers: 2 });
const savedDonuts = (folder) => savedGame(folder).career.kitchen.branch.run.core.donuts.toNumber();
const launchAgain = (folder) =>
  once(spawn(electronPath(), gameArguments(folder), { stdio: 'ignore' }), 'exit');

test('donuts accrue at the multiplied rate while minimised, and while closed', async ({ launch, folder }) => {
  const app = await launch({ seed: baking });
  await app.window('minimize');
  await expect.poll(() => app.window('isMinimized')).toBe(true);
  await app.moveClock(10 * SECOND);
  await launchAgain(folder);
  await expect.poll(() => app.window('isMinimized')).toBe(false);
  await expect(app.page.getByTestId('donut-count')).toHaveText('72');

  await app.closeWindow();
  await app.moveClock(2 * MINUTE);
  await app.reopen(() => launchAgain(folder));
  await expect(app.page.getByTestId('donut-count')).toHaveText('936');
  await expect(app.page.getByRole('complementary', { name: 'Notes' })).toContainText(
    /after 2 min.*864 donuts/s,
  );
});

test('the real clock drives the count, with nobody touching anything', async ({ launch }) => {
  const app = await launch({
    realClock: true,
    seed: (game) => (baking(game), (game.advancedTo = Date.now())),
  });
  const count = async () => Number(await app.page.getByTestId('donut-count').textContent());
  const before = await count();
  await expect.poll(count).toBeGreaterThanOrEqual(before + 14);
});

test('time spent quit is credited, with a note that blocks nothing', async ({ launch }) => {
  const app = await launch({ seed: baking, at: START + 8 * HOUR });
  await expect(app.page.getByRole('complementary', { name: 'Notes' })).toContainText(
    /after 8 h.*207,360 donuts/s,
  );
  await app.button('Make a donut').click();
  await expect(app.page.getByTestId('donut-count')).toHaveText('207,361');
});

test('a sleep is credited once, with no resume event or with two', async ({ launch }) => {
  const app = await launch({ seed: (game) => (game.career.kitchen.branch.run.core.autoClickers = 10) });
  await app.moveClock(2 * HOUR);
  await expect(app.page.getByTestId('donut-count')).toHaveText('72,000');
  await expect.poll(() => app.inMain(({ powerMonitor }) => powerMonitor.emit('suspend'))).toBe(true);
  await app.moveClock(2 * HOUR);
  await app.inMain(({ powerMonitor }) => [powerMonitor.emit('resume'), powerMonitor.emit('resume')]);
  await app.button('Make a donut').click();
  await expect(app.page.getByTestId('donut-count')).toHaveText('144,001');
});

test('the tray shows the count and rate, makes a donut, opens and quits', async ({ launch, folder }) => {
  const app = await launch({ seed: baking });
  await app.moveClock(10 * SECOND);
  await app.closeWindow();
  await expect
    .poll(() => app.trayLabels())
    .toEqual(['72 donuts', '7.2 a second', 'Open', 'Counter-top', 'Make a donut', 'Quit']);
  await app.clickTray('Make a donut');
  expect((await app.trayLabels())[0]).toBe('73 donuts');

  await app.reopen();
  await app.closeWindow();
  expect(await app.recorded('notifications')).toMatchObject([{ title: 'Still baking' }]);
  // The answer is lost if the game has gone before sending it.
  await Promise.allSettled([app.clickTray('Quit')]);
  await app.quit();
  expect(savedDonuts(folder)).toBe(73.44);
});

test('a waiting golden donut shows in the tray, and is notified if the player asked', async ({ launch }) => {
  const app = await launch();
  await app.button('Settings').click();
  await app.page.getByRole('checkbox', { name: /golden donut/ }).check();
  await app.closeWindow();
  await app.moveClock(HOUR);
  await expect.poll(() => app.trayLabels()).toContain('3 golden donuts waiting');
  await expect
    .poll(() => app.recorded('notifications'))
    .toMatchObject([{ title: 'Still baking' }, { title: 'A golden donut is waiting' }]);
});

test('a second launch writes nothing', async ({ launch, folder }) => {
  const app = await launch({ seed: baking });
  await expect.poll(() => fs.existsSync(path.join(folder, 'backups'))).toBe(true);
  // Its clock is the real one, so anything that it wrote would carry another date.
  expect(await launchAgain(folder)).toEqual([0, null]);
  expect(savedGame(folder).advancedTo).toBe(START);
  expect(app.electron.windows()).toHaveLength(1);
});

const WAYS_OUT = {
  'Exit game': (app) => app.button('Exit game').click(),
  SIGTERM: (app) => app.process.kill('SIGTERM'),
  'closing, when that is set to quit': async (app) => {
    await app.button('Settings').click();
    await app.page.getByRole('checkbox', { name: /Close to the tray/ }).uncheck();
    await app.window('close');
  },
};

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`the game saves and exits on ${way}`, async ({ launch, folder }) => {
    test.skip(way === 'SIGTERM' && process.platform === 'win32', 'Windows has no SIGTERM');
    const app = await launch({ seed: baking });
    await expect.poll(() => fs.existsSync(path.join(folder, 'backups'))).toBe(true);
    await app.moveClock(10 * SECOND);
    await Promise.allSettled([leave(app)]);
    expect(await app.exited).toEqual([0, null]);
    expect(savedDonuts(folder)).toBe(72);
  });
}

test('the window comes back at the size and place it was left', async ({ launch }) => {
  const first = await launch();
  const bounds = { x: 90, y: 70, width: 910, height: 620 };
  await first.window('setBounds', bounds);
  await expect.poll(() => first.window('getBounds')).toEqual(bounds);
  await first.quit();
  const app = await launch();
  await expect.poll(() => app.window('getBounds')).toEqual(bounds);
});

test('neither an uncaught error nor a crashed window stops production', async ({ launch, folder }) => {
  const app = await launch({ seed: baking });
  await app.inMain(({ BrowserWindow }) => {
    setTimeout(() => {
      throw new Error('a stray bug');
    });
    process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL');
  });
  await app.moveClock(10 * SECOND);
  // Playwright cannot follow a page through a crash, so main is asked what the new one shows.
  const shown = () =>
    app.inMain(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      if (webContents.isCrashed() || webContents.isLoading()) return undefined;
      return webContents.executeJavaScript(
        'document.querySelector("[data-testid=donut-count]")?.textContent',
      );
    });
  const logFile = path.join(folder, 'logs/game.log');
  const log = () => (fs.existsSync(logFile) ? fs.readFileSync(logFile, 'utf8') : '');
  await expect.poll(log).toContain('The page crashed');
  await expect.poll(shown).toBe('72');
  expect(log()).toContain('a stray bug');
});
