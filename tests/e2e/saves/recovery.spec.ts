import fs from 'node:fs';
import path from 'node:path';
import { Amount } from '../../../shared/basics/amount';
import { DAY, HOUR, SECOND } from '../../../shared/basics/time';
import { newGame } from '../../../shared/game/state';
import { toSave } from '../../../shared/save/format';
import { coffeeOrder } from '../cafe/cafe-page';
import { savedGame, writeGame } from '../support/saves';
import { expect, expectAccessible, START, test } from '../support/test';

const alertIn = ({ page }) => page.getByRole('banner').getByRole('alert');
const count = ({ page }) => page.getByTestId('donut-count');

function damagedFileIn(folder) {
  const name = fs.readdirSync(folder).find((each) => each.startsWith('save.damaged-'));
  return name && fs.readFileSync(path.join(folder, name), 'utf8');
}

test('a truncated save gives way to a backup, and the player is told', async ({ launch, folder }) => {
  const first = await launch({
    seed: (game) => (game.career.kitchen.branch.run.core.donuts = new Amount(5150)),
  });
  await first.quit();
  fs.truncateSync(path.join(folder, 'save.json'), 14);

  const app = await launch();
  await expect(count(app)).toHaveText('5,150');
  await expect(alertIn(app)).toContainText(/damaged.*backup from/);
  await expectAccessible(app.page);
  await app.button('Dismiss').click();
  await expect(alertIn(app)).toBeEmpty();
  await expect.poll(() => damagedFileIn(folder)).toBe('{"saveVersion"');
});

test('a shift that no longer fits the Café is abandoned, and the player is told', async ({
  launch,
  folder,
}) => {
  const game = newGame(START, 1);
  Object.assign(game.career, { cafe: coffeeOrder(), coins: 777 });
  const save = toSave(game);
  save.career.cafe.shift.player.tray = ['pie'];
  fs.writeFileSync(path.join(folder, 'save.json'), JSON.stringify(save));

  const app = await launch();
  await expect(alertIn(app)).toContainText(/Café shift.*was abandoned/);
  await expect(app.page.getByTestId('coins')).toHaveText('777');
  await app.goTo('Café');
  await expect(app.button('Play')).toBeVisible();
});

test('a save of NULs with no backup opens a window that explains', async ({ launch, folder }) => {
  fs.writeFileSync(path.join(folder, 'save.json'), Buffer.alloc(2048));
  const app = await launch();
  await expect(alertIn(app)).toContainText(/damaged.*No backup/);
  await app.button('Make a donut').click();
  await expect(count(app)).toHaveText('1');
  await app.quit();
  expect(damagedFileIn(folder)).toBe('\0'.repeat(2048));
  expect(savedGame(folder).career.kitchen.clicks).toBe(1);
});

test('a save from a newer version is left as it is', async ({ launch, folder }) => {
  const newer = '{"saveVersion":999,"spaceDonuts":12}';
  fs.writeFileSync(path.join(folder, 'save.json'), newer);
  const app = await launch();
  await expect(alertIn(app)).toContainText('Update the game');
  await app.button('Make a donut').click();
  await app.quit();
  expect(fs.readFileSync(path.join(folder, 'save.json'), 'utf8')).toBe(newer);
});

test('a save dated 8 hours ahead gains and loses nothing', async ({ launch }) => {
  const app = await launch({
    seed: (game) =>
      Object.assign(game.career.kitchen.branch.run.core, { donuts: new Amount(500), autoClickers: 10 }),
    at: START - 8 * HOUR,
  });
  await expect(count(app)).toHaveText('500');
  await app.moveClock(SECOND);
  await expect(count(app)).toHaveText('510');
});

test('a clock set before 1970 saves, and earns nothing when put right after a quit', async ({
  launch,
  folder,
}) => {
  const first = await launch({ seed: (game) => (game.career.kitchen.branch.run.core.autoClickers = 10) });
  await first.moveClock(-START - DAY);
  await first.button('Make a donut').click();
  await expect.poll(() => savedGame(folder).advancedTo).toBe(-DAY);
  await first.quit();

  const app = await launch({ at: START + HOUR });
  await expect(count(app)).toHaveText('36,001');
  await expect(app.page.getByRole('complementary', { name: 'Notes' })).toContainText('after 1 h');
});

test('a save copied in while the game is in the tray is kept, and can be restored', async ({
  launch,
  folder,
}) => {
  const first = await launch();
  await first.closeWindow();
  const other = newGame(START, 2);
  other.career.kitchen.branch.run.core.donuts = new Amount(4242);
  writeGame(folder, other);
  await first.quit();

  const app = await launch();
  await expect(alertIn(app)).toContainText('Another save was put in place');
  await app.button('Settings').click();
  await app.button('Restore: Found in the folder').click();
  await app.button('Yes, restore').click();
  await expect(count(app)).toHaveText('4,242');
  await expect(alertIn(app)).toBeEmpty();
});
