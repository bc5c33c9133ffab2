import { openCafe } from '../cafe/cafe-page';
import { kitchenWith } from '../kitchen/kitchens';
import { expect, test } from '../support/test';
import { launchTown } from '../town/town-page';
import { settle } from '../whole-game/tour';
import { doubleClick, holdKey } from './hands';

const RICH = kitchenWith({ donuts: 1e14, autoClickers: 100, ovenLevel: 2, machines: { fryer: 100 } });

test('a double click or a held key buys one upgrade, and the next press buys another', async ({ launch }) => {
  const { page } = await launch({ seed: RICH });
  const upgrades = page.locator('.upgrade');
  await settle(page);
  const onSale = await upgrades.count();

  await doubleClick(upgrades.first());
  await expect(upgrades).toHaveCount(onSale - 1);
  await page.mouse.down();
  await page.mouse.up();
  await expect(upgrades).toHaveCount(onSale - 2);
  await holdKey(page, 'Enter');
  await expect(upgrades).toHaveCount(onSale - 3);
  await holdKey(page, 'Space');
  await expect(upgrades).toHaveCount(onSale - 4);
});

test('donuts and machines come as fast as they are clicked or held', async ({ launch }) => {
  const app = await launch({ seed: kitchenWith({ donuts: 2000 }) });
  const { page } = app;
  await app.button('Make a donut').click({ clickCount: 5 });
  await expect(page.getByTestId('donut-count')).toHaveText('2,005');
  await app.button('Buy Auto Clicker').click({ clickCount: 5 });
  await expect(page.getByTestId('auto-clicker-count')).toHaveText('5');
  await holdKey(page, 'Enter', 2);
  await expect(page.getByTestId('auto-clicker-count')).toHaveText('8');
});

test('a button pressed again while its request is unanswered asks once', async ({ launch }) => {
  const app = await launch({ seed: RICH });
  const upgrade = app.button('Buy Fresh Oil');
  const release = await app.holdRequests('command');
  await upgrade.press('Enter');
  await upgrade.press('Enter');
  await release();
  await expect(upgrade).toHaveCount(0);
  await settle(app.page);
  expect(await app.page.getByText('You already have').count()).toBe(0);
});

test('a double click opens a dialog or a drop-down once, and reaches nothing behind it', async ({
  launch,
}) => {
  const app = await launch({ seed: kitchenWith({ donuts: 2000 }) });
  const { page } = app;
  const dialogs = page.getByRole('dialog');
  await doubleClick(app.button('Fred the Baker'));
  await expect(page.locator('#about-fred')).toBeVisible();

  await doubleClick(app.button('Developer'), () => expect(dialogs).toHaveCount(1));
  await expect(dialogs).toHaveCount(1);
  // The first half, on the backdrop, closes it. The second falls on the shop.
  const { x, y, width, height } = await page.locator('.shop__auto-clickers').boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  await expect(dialogs).toHaveCount(0);
  await settle(page);
  await expect(page.getByTestId('auto-clicker-count')).toHaveText('0');

  // Both come before the dialog's code has loaded.
  await app.button('Keys').evaluate((button) => [button.click(), button.click()]);
  await expect(dialogs.first()).toBeVisible();
  await expect(dialogs).toHaveCount(1);
});

test('file dialogs are not stacked, a double click ticks a box once, and a held Esc closes one dialog', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  await app.button('Settings').click();
  const release = await app.holdRequests('pickFile');
  await app.button('Import from a file').dblclick();
  await app.button('Import from a file').press('Enter');
  await release();
  await settle(page);
  expect(await app.recorded('dialogs')).toHaveLength(1);
  await app.button('Import from a file').click();
  await expect.poll(() => app.recorded('dialogs')).toHaveLength(2);

  await doubleClick(page.getByText('Notify me when a golden donut'));
  await expect(page.getByRole('checkbox', { name: 'Notify me when a golden donut' })).toBeChecked();

  await page.keyboard.press('Escape');
  await openCafe(app);
  await app.button('Options').click();
  await page.getByRole('dialog').getByRole('button', { name: 'How to play' }).click();
  await holdKey(page, 'Escape');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Café options');
});

test('a double click on the Double tray does not buy the Triple', async ({ launch }) => {
  const app = await launch({ seed: ({ career }) => (career.coins = 30_000) });
  await openCafe(app);
  await app.button('Shop').click();
  // Both halves come before the answer, while the button still means "the next tray".
  const release = await app.holdRequests('command');
  await app.button('Double tray').dblclick();
  await release();
  await settle(app.page);
  await expect(app.page.getByTestId('coins')).toHaveText('29,750');
  await expect(app.button('Triple tray')).toBeEnabled();
});

test('neither a held Enter nor a double click on Sell passes its confirmation', async ({ launch }) => {
  const { app, page, lot, coins } = await launchTown(launch);
  await lot('C3').press('Enter');
  await app.button('Sell').focus();
  await holdKey(page, 'Enter');
  await expect(app.button('Sell for 50')).toBeFocused();
  await page.keyboard.press('Escape');
  await doubleClick(app.button('Sell'));
  await expect(coins).toHaveText('1,000');
  await app.button('Sell for 50').press('Enter');
  await expect(coins).toHaveText('1,050');
});
