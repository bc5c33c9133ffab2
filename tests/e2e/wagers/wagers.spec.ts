import { HOUR } from '../../../shared/basics/time';
import { savedGame } from '../support/saves';
import { expect, test } from '../support/test';
import { busyShed, firstWager } from './sheds';

test('a list is written by keyboard, wins while the player is away, and Fred pays up', async ({ launch }) => {
  const app = await launch({ game: firstWager() });
  const { page } = app;
  const order = async (name, times = 1) => {
    for (let press = 0; press < times; press++)
      await page.getByRole('region', { name: 'Catalogue' }).getByRole('button', { name }).press('Enter');
  };
  const list = page.getByRole('region', { name: 'Your list' });
  await app.button('Show me').press('Enter');
  await app.button('Take the bet').press('Enter');
  await expect(list).toContainText('Winning time: over a month');
  await expect(page.locator(':focus')).toContainText('25 Donut Multipliers');
  await page.keyboard.press('Enter');
  await app.button('×10').press('Enter');
  await order('10 Glaze Waterfalls');
  await order('10 Auto Clickers', 5);
  await list.getByRole('button', { name: 'Move earlier' }).last().press('Enter');
  await expect(list.locator('.order-line__name')).toHaveText([
    '25 Donut Multipliers',
    '50 Auto Clickers',
    '10 Glaze Waterfalls',
  ]);
  await expect(list).toContainText('A medal needs 30 min');
  await order('10 Deep Fryers');
  await list.getByRole('button', { name: 'Move earlier' }).last().press('Enter');
  await expect(list).toContainText('That is within the par of 30 min');
  const promised = (await list.locator('.notepad__time').innerText()).replace('Winning time: ', '');

  await app.button('Start the clock').press('Enter');
  await expect(list).toContainText('Clock:');
  await app.moveClock(HOUR);
  await expect(list).toContainText(`Won in ${promised}`);
  await app.button('Have Fred pay up').press('Enter');
  await expect(page.getByRole('tab', { name: 'The Little Oven' })).toContainText('Won, within par');
  await expect(page.getByRole('img', { name: 'The shelf holds 1 medal.' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('0.3 a second')).toBeVisible();
});

test('a wager outlasts a kill, and is begun again or left with its list', async ({ launch, folder }) => {
  const first = await launch({ game: busyShed() });
  await first.button('Wagers').click();
  await first.page
    .getByRole('group', { name: '28 Conveyor Belts' })
    .getByRole('button', { name: 'One more' })
    .click();
  await expect.poll(() => savedGame(folder).career.wagers.shed.list[15].quantity).toBe(29);
  await first.kill();

  const app = await launch();
  await app.button('Wagers').click();
  const list = app.page.getByRole('region', { name: 'Your list' });
  await expect(list).toContainText('Clock: 12 h');
  await app.button('Begin again').click();
  await app.page
    .getByRole('dialog', { name: 'Begin this wager again?' })
    .getByRole('button', { name: 'Begin again' })
    .click();
  await expect(app.button('Start the clock')).toBeVisible();
  await expect(list).toContainText('29 Conveyor Belts');

  await app.button('All wagers').click();
  await app.button('Leave this wager').click();
  await app.button('Leave it').click();
  await expect(app.page.getByRole('tab', { name: 'Word Gets Round' })).toContainText('On offer');
  await expect(app.button('Take the bet')).toBeFocused();
  await app.page.keyboard.press('Enter');
  await expect(list).toContainText('29 Conveyor Belts');
});
