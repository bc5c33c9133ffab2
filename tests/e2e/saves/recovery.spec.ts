import fs from 'node:fs';
import path from 'node:path';
import { Amount } from '../../../shared/basics/amount';
import { HOUR, SECOND } from '../../../shared/basics/time';
import { newGame } from '../../../shared/game/state';
import { toSave } from '../../../shared/save/format';
import { coffeeOrder } from '../cafe/cafe-page';
import { savedGame } from '../support/saves';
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
