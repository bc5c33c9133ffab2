import fs from 'node:fs';
import path from 'node:path';
import { MINUTE, SECOND } from '../../../shared/basics/time';
import { rosettesEarned } from '../../../shared/branches/rosettes/holding';
import { PRIVILEGES, ROSETTES } from '../../../shared/branches/content/privileges';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { ignoreEvents } from '../../../shared/game/events';
import { introduceNext } from '../../../shared/game/introductions';
import { toSave } from '../../../shared/save/format';
import { readSave } from '../../../shared/save/read';
import { inBranch, inBranches, withRibbon } from '../../balance/branches/seed';
import { releasedText } from '../../fixtures/released';
import { wait } from '../../unit/game/games';
import { savedGame } from '../support/saves';
import { expect, test } from '../support/test';
import { readyForTheMoon, readyToLeave } from './map-games';

const tab = ({ page }, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) });
const dialog = ({ page }, name) => page.getByRole('dialog', { name, exact: true });
const column = (page, heading) =>
  page.locator('section', { has: page.page().getByRole('heading', { name: heading }) });

function branchBackups(folder) {
  const backups = path.join(folder, 'backups');
  return fs
    .readdirSync(backups)
    .filter((name) => /-branch-.*\.json$/.test(name))
    .map((name) => readSave(fs.readFileSync(path.join(backups, name), 'utf8')));
}

async function askToOpen(app, shop) {
  await app.button('Branches').click();
  await tab(app, shop).click();
  await expect(app.page.getByRole('tabpanel', { name: shop }).getByRole('heading')).toHaveText(shop);
  await app.button('Open (a branch here|it again)').click();
  const asking = dialog(app, `A new branch: ${shop}`);
  await expect(asking).toBeVisible();
  return asking;
}

test('opening a branch makes a backup, leaves and keeps what its dialog says, and shows where to begin', async ({
  launch,
  folder,
}) => {
  const game = withRibbon(inBranch(readyToLeave(), 'harbour'));
  const { sprinkles, perks } = game.career.kitchen.branch;
  const app = await launch({ game });
  const { page } = app;
  const trawlers = app.button('Buy Donut Trawler');
  await expect(trawlers.locator('.offer__rule')).toContainText('Donut Trawler');
  await app.button('Retire').click();
  await expect(dialog(app, 'Retirement')).toContainText('The warehouse and the ships at sea are kept.');
  await page.keyboard.press('Escape');
  await expect(dialog(app, 'Retirement')).toHaveCount(0);

  const asking = await askToOpen(app, 'Mountain lodge');
  await expect(asking).toContainText(/Nobody has to go.*A backup is made first/s);
  await expect(column(asking, 'Gained')).toContainText(
    new RegExp(`${ROSETTES.opening} rosettes.*The stair.*Cloud`, 's'),
  );
  await expect(column(asking, 'Left behind')).toContainText(
    `${sprinkles.toLocaleString('en')} sprinkles and ${perks.length} perks`,
  );
  await expect(app.button('Stay here')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(asking).toHaveCount(0);
  expect(branchBackups(folder)).toEqual([]);

  await app.button('Open a branch here').click();
  await app.button('Open the branch').click();
  const arrival = dialog(app, 'Open for business: Mountain lodge');
  await arrival.getByRole('button', { name: 'The stair' }).click();
  await expect(dialog(app, 'The stair')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  // Nothing of the Harbour is left in the Kitchen, and all of it is on the map.
  await expect(page.locator('.drawer__name')).toHaveText(['Branches', 'The stair']);
  await expect(app.button('Branches: 0% of the way')).toBeVisible();
  await expect(page.locator('.shop__machines .offer__name')).toHaveText(['Bigger Oven']);
  await app.button('Branches').click();
  await expect(tab(app, 'Mountain lodge')).toContainText('You are here');
  await tab(app, 'Castle').click();
  await expect(app.button('Open a branch here')).toBeDisabled();
  await tab(app, 'Harbour').click();
  await app.button('Look inside').click();
  await expect(dialog(app, 'Harbour')).toContainText(`Sprinkles${sprinkles.toLocaleString('en')}`);
  await app.quit();

  const [[backup, ...others], after] = [branchBackups(folder), savedGame(folder)];
  expect(others).toEqual([]);
  expect(backup.career.kitchen.branch).toEqual(game.career.kitchen.branch);
  expect(after.career.kitchen.branch).toMatchObject({ sprinkles: 0, run: { ovenLevel: 0, upgrades: [] } });
  for (const kept of ['cafe', 'town', 'coins', 'wagers'])
    expect(after.career[kept]).toEqual(backup.career[kept]);
  expect(after.career.kitchen.lifetimeDonuts).toEqual(backup.career.kitchen.lifetimeDonuts);
  expect(rosettesEarned(after.career.branches)).toBe(
    rosettesEarned(backup.career.branches) + ROSETTES.opening,
  );
});

test('the Moon, and any branch after the ending, takes the two twists that are picked', async ({
  launch,
  folder,
}) => {
  const first = await launch({ game: readyForTheMoon() });
  const asking = await askToOpen(first, 'The Moon');
  await expect(first.button('Open the branch')).toBeDisabled();
  await asking.getByRole('radio', { name: 'Ships + Heirlooms' }).check();
  await expect(column(asking, 'Gained')).toContainText('Two twists: Ships + Heirlooms');
  await first.button('Open the branch').click();
  await first.button('Start baking').click();
  await expect(first.page.locator('.drawer__name')).toHaveText(['Branches', 'Ships', 'Heirlooms']);
  await first.quit();

  const app = await launch({ game: withRibbon(savedGame(folder)) });
  await app.button('Branches').click();
  await app.button('Fred’s last day').click();
  await app.button('Skip').click();
  await app.button('Open the shop').click();
  const again = await askToOpen(app, 'Harbour');
  await expect(again.getByRole('radio', { name: 'Ribbon won' })).toHaveAccessibleName(/^Ships \+ Heirlooms/);
  await app.button('Stay here').click();
  await app.button('Watch the ending again').click();
  await expect(dialog(app, 'Fred’s last day')).toBeVisible();
});

test('rosettes are spent by keyboard, taken back once, and bring instructions for Fred', async ({
  launch,
  folder,
}) => {
  const game = withRibbon(inBranch(readyToLeave(), 'harbour'));
  inBranches(game, { type: 'hold', privileges: ['packed-bag', 'removal-van'] });
  const app = await launch({ game });
  const { page } = app;
  const verdict = page.locator('.purse__verdict');
  async function climb(key, name) {
    await page.keyboard.press(key);
    await expect(app.button(name)).toBeFocused();
    await expect(page.getByRole('heading', { name })).toBeVisible();
  }
  async function pick(words) {
    await page.keyboard.press('Space');
    await expect(verdict).toHaveText(words);
  }
  async function confirm() {
    await app.button('Confirm').press('Enter');
    await expect(verdict).toHaveText(/^Pick from the tree/);
  }
  await app.button('Branches').press('Enter');
  await app.button('Rosettes').press('Enter');
  await expect(app.button('The Usual')).toBeFocused();
  await pick('This buys 1 privilege.');
  await climb('ArrowUp', 'Leaving Date');
  await climb('ArrowLeft', 'Souvenir Shelf');
  await pick('This buys 3 privileges.');
  await app.button('Removal Van').focus();
  await pick('This gives back 1 privilege, and buys 3.');
  await confirm();
  const held = ['packed-bag', 'usual-order', 'leaving-date', 'souvenir-shelf'];
  const spare = held.reduce((left, id) => left - PRIVILEGES[id].price, rosettesEarned(game.career.branches));
  await expect(page.locator('.purse__spare')).toHaveText(`${spare} to spend`);

  await app.button('Leaving Date').focus();
  await pick(/^Rosettes can be taken back once/);
  await expect(app.button('Souvenir Shelf')).toHaveAttribute('aria-pressed', 'false');
  await expect(app.button('Confirm')).toBeDisabled();
  await app.button('Put back').press('Enter');
  await expect(app.button('Souvenir Shelf')).toHaveAttribute('aria-pressed', 'true');

  await app.button('Instructions for Fred').press('Enter');
  await page.getByRole('radio', { name: 'At +100%' }).press('Space');
  await page.getByRole('radio', { name: /^Feet Up/ }).press('Space');
  await expect
    .poll(() => savedGame(folder).career.branches)
    .toMatchObject({
      privileges: held,
      retireAt: 100,
      favourites: expect.arrayContaining(['feet-up']),
    });
});

test('the 180-day save of release 77a30dd meets the map, is repaid for its months at home, and stays there', async ({
  launch,
  folder,
}) => {
  const game = readSave(releasedText('day-180.json'));
  const before = { ...game.career.kitchen.branch };
  // Fred brings out one new thing every ten minutes, and the map is the last.
  for (let met = 1; met < SYSTEM_IDS.length; met++) {
    wait(game, 11 * MINUTE);
    introduceNext(game, ignoreEvents);
  }
  const app = await launch({ game });
  const { page } = app;
  await expect(app.button('Recipe book')).toBeVisible();
  await expect(app.button('Branches')).toHaveCount(0);
  await app.moveClock(11 * MINUTE);
  await expect(app.button('Branches')).toBeVisible();
  await app.moveClock(SECOND);
  await expect(app.button('Branches: ribbon won')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await app.button('Show me').click();
  await expect(tab(app, 'Fred’s bakery')).toContainText('You are here');
  await expect(app.button('Rosettes')).toHaveText(/: \d+ to spend/);
  const spare = Number(/\d+/.exec(await app.button('Rosettes').innerText()));
  expect(spare).toBeGreaterThan(ROSETTES.ribbon);
  await app.quit();

  const { branches, kitchen } = savedGame(folder).career;
  expect(branches).toMatchObject({ here: { site: 'home' }, left: [] });
  expect(rosettesEarned(branches)).toBe(spare);
  expect(kitchen.branch).toMatchObject({ sprinkles: before.sprinkles, perks: before.perks });
});

/** Each says, of the files touched since the button was pressed, whether its moment has come. */
const MOMENTS = {
  'as the backup is begun': (files) => files.some((name) => name.includes('-branch-')),
  'as the save is begun': (files) => /-branch-.* save\./.test(files.join(' ')),
  'as the save is put in place': (files) => /-branch-.* save\.json$/.test(files.join(' ')),
};

for (const [moment, hasCome] of Object.entries(MOMENTS)) {
  test(`a kill ${moment} leaves the game from before the branch opened, or the one from after`, async ({
    launch,
    folder,
  }) => {
    const [game, opened] = [readyToLeave(), readyToLeave()];
    inBranches(opened, { type: 'openBranch', site: 'harbour' });
    const whatChanges = (whole) => {
      const { branches, kitchen, recipes } = readSave(JSON.stringify(toSave(whole))).career;
      return { branches, shop: kitchen.branch, recipes };
    };
    fs.mkdirSync(path.join(folder, 'backups'));
    const app = await launch({ game });
    await askToOpen(app, 'Harbour');

    const touched = [];
    const watchers = [folder, path.join(folder, 'backups')].map((watched) =>
      // Windows aborts a watch on a short path, such as RUNNER~1.
      fs.watch(fs.realpathSync.native(watched), (_, name) => {
        touched.push(name ?? '');
        if (hasCome(touched)) app.process.kill('SIGKILL');
      }),
    );
    // The page may die before it has answered the click.
    await Promise.allSettled([app.button('Open the branch').click(), app.exited]);
    for (const watcher of watchers) watcher.close();

    const left = whatChanges(savedGame(folder));
    const hasMoved = left.branches.here.site === 'harbour';
    expect(left).toEqual(whatChanges(hasMoved ? opened : game));
    if (hasMoved) expect(branchBackups(folder).map(whatChanges)).toEqual([whatChanges(game)]);
  });
}
