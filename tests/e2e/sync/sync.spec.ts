import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Amount } from '../../../shared/basics/amount';
import { MINUTE } from '../../../shared/basics/time';
import { syncFileName } from '../../../shared/sync/file';
import { launchApp } from '../support/app';
import { savedGame } from '../support/saves';
import { expect, START, test as base } from '../support/test';
import { gameIn, makeFolder, presetSyncFolder, syncFilesIn } from './folders';

const test = base.extend({
  /** A second game, new, on a save folder of its own. Its `cloud` is its copy of the sync folder. */
  laptop: async ({ folder }, use) => {
    const [userData, cloud] = [makeFolder(folder, 'laptop'), makeFolder(folder, 'laptop-cloud')];
    presetSyncFolder(userData, cloud);
    const app = await launchApp(userData, { frozenAt: START, paced: true });
    await use(Object.assign(app, { cloud }));
    await app.quit();
    expect(app.pageErrors).toEqual([]);
  },
});

const coreOf = (game) => game.career.kitchen.branch.run.core;
const seed = (game) => (coreOf(game).donuts = new Amount(5000));
const tell = (app, event) => app.inMain(({ powerMonitor }, name) => void powerMonitor.emit(name), event);
const multipliers = (app) => app.page.getByTestId('multiplier-count');
const question = (app) => app.page.getByRole('dialog', { name: 'Which game will you keep?' });
const settings = (app) => app.page.getByRole('dialog', { name: 'Settings' });

async function buyMultiplier(app, count) {
  await app.button('Buy Donut Multiplier').click();
  await expect(multipliers(app)).toHaveText(String(count));
}

/** The name of the first file to appear, which is the game's own while nothing has been delivered. */
async function firstFileIn(cloud) {
  await expect.poll(() => syncFilesIn(cloud)).toHaveLength(1);
  return syncFilesIn(cloud)[0];
}

/** Waits until a game's file holds what `isWanted`, and gives its text for the service to deliver. */
async function posted(cloud, name, isWanted) {
  await expect.poll(() => isWanted(gameIn(cloud, name))).toBe(true);
  return fs.readFileSync(path.join(cloud, name), 'utf8');
}

test('two games share a folder that delivers late, in pieces and out of order', async ({
  launch,
  laptop,
  folder,
}) => {
  const cloud = makeFolder(folder, 'cloud');
  const desk = await launch({ seed });
  await desk.button('Settings').click();
  await desk.chooseFile(cloud);
  await desk.button('Choose a folder').click();
  await expect(settings(desk).getByText('Last wrote')).toBeVisible();
  await desk.page.keyboard.press('Escape');
  const [deskFile, laptopFile] = [await firstFileIn(cloud), await firstFileIn(laptop.cloud)];
  const toLaptop = (text) => fs.writeFileSync(path.join(laptop.cloud, deskFile), text);

  await buyMultiplier(desk, 1);
  const first = await posted(cloud, deskFile, (game) => coreOf(game).multipliers === 1);
  await buyMultiplier(desk, 2);
  await tell(desk, 'suspend');
  const second = await posted(cloud, deskFile, (game) => coreOf(game).multipliers === 2);

  await test.step('half a file is waited for, and the whole is carried on from', async () => {
    toLaptop(second.slice(0, second.length / 2));
    await tell(laptop, 'resume');
    await laptop.button('Settings').click();
    await expect(settings(laptop).getByText('Waiting for its file')).toBeVisible();
    await laptop.page.keyboard.press('Escape');
    await expect(multipliers(laptop)).toHaveText('0');
    toLaptop(second);
    await laptop.moveClock(MINUTE);
    await expect(laptop.page.getByText('Carried on from where you left off').first()).toBeVisible();
    await expect(multipliers(laptop)).toHaveText('2');
  });

  await test.step('an older file that comes after it changes nothing', async () => {
    toLaptop(first);
    // The game mends its own file once it has read the folder.
    fs.rmSync(path.join(laptop.cloud, laptopFile));
    await tell(laptop, 'resume');
    await expect.poll(() => syncFilesIn(laptop.cloud)).toContain(laptopFile);
    await buyMultiplier(laptop, 3);
  });

  await test.step('play on both brings the question, which one answer settles', async () => {
    await desk.button('Buy Auto Clicker').click();
    await expect(desk.page.getByTestId('auto-clicker-count')).toHaveText('1');
    await tell(laptop, 'suspend');
    const rival = await posted(laptop.cloud, laptopFile, (game) => coreOf(game).multipliers === 3);
    fs.writeFileSync(path.join(cloud, laptopFile), rival);
    await tell(desk, 'resume');
    await expect(question(desk).getByRole('button', { name: 'Decide later' })).toBeFocused();
    await desk.page.keyboard.press('Escape');
    await desk.button('Compare and choose').click();
    await desk.button('Keep this computer’s game').click();
    await expect(question(desk)).toBeHidden();
    await expect(desk.button('Compare and choose')).toBeHidden();

    toLaptop(await posted(cloud, deskFile, ({ lineage }) => lineage.passedOver.length > 0));
    await tell(laptop, 'resume');
    await expect(laptop.page.getByText('A different game was chosen on another computer')).toBeVisible();
    await expect(multipliers(laptop)).toHaveText('2');
    await expect(laptop.page.getByTestId('auto-clicker-count')).toHaveText('1');
  });

  await test.step('the game that was not chosen can be had back, and is written on quitting', async () => {
    await desk.button('Settings').click();
    await desk.button('Restore: Not chosen').click();
    await desk.button('Yes, restore').click();
    await expect(multipliers(desk)).toHaveText('3');
    await desk.quit();
    expect(coreOf(gameIn(cloud, deskFile))).toMatchObject({ multipliers: 3, autoClickers: 0 });
    expect(fs.readdirSync(cloud).sort()).toEqual([deskFile, laptopFile].sort());
    expect(fs.readFileSync(path.join(folder, 'logs', 'game.log'), 'utf8')).not.toContain('[error]');
  });
});

test('a missing folder brings one warning, and a hung one holds up neither play, saving nor quitting', async ({
  launch,
  folder,
}) => {
  test.skip(process.platform === 'win32', 'The files that hang are named pipes.');
  const cloud = path.join(folder, 'cloud');
  presetSyncFolder(folder, cloud);
  const app = await launch({ seed });
  const warning = app.page.getByText(`The sync folder ${cloud} is not there`);
  await expect(warning).toHaveCount(1);
  await buyMultiplier(app, 1);
  expect(fs.existsSync(cloud)).toBe(false);

  makeFolder(cloud);
  await tell(app, 'resume');
  await expect(warning).toBeHidden();
  const own = await firstFileIn(cloud);

  // More than Node has threads.
  const others = Array.from({ length: 6 }, (_, index) => syncFileName(String(index).repeat(12)));
  const hang = (...names) => execFileSync('mkfifo', names, { cwd: cloud, stdio: 'pipe' });
  hang(...others);
  // The draft of the game's own file too, as soon as no write is using the name.
  await expect(() => hang(`~${own.replace('.txt', '.tmp')}`)).toPass({ timeout: 20_000 });
  await tell(app, 'resume');
  await buyMultiplier(app, 2);
  await expect.poll(() => coreOf(savedGame(folder)).multipliers).toBe(2);
  const readByMain = (_, file) => process.getBuiltinModule('node:fs').promises.readFile(file, 'utf8');
  expect(await app.inMain(readByMain, path.join(folder, 'settings.json'))).toContain('syncFolder');

  await app.kill('SIGTERM');
  expect(await app.exited).toEqual([0, null]);
  expect(coreOf(gameIn(cloud, own)).multipliers).toBe(1);
});
