import fs from 'node:fs';
import path from 'node:path';
import { DAY } from '../../../shared/basics/time';
import { askTown } from '../../../shared/game/queries';
import { PRICES } from '../../../shared/landmarks/content/stages';
import { act } from '../../unit/game/games';
import { gameWith } from '../../unit/landmarks/games';
import { allAt, givePlans } from '../../unit/landmarks/raised';
import { expect, expectAccessible, test } from '../support/test';
import { launchTown, openTown, smallTown } from '../town/town-page';
import { settle } from '../whole-game/tour';

const onMap = (page, id) => page.locator(`img[data-landmark="${id}"]`);

test('Fred’s present is raised and lit, the next is paid for, and both outlast a restart', async ({
  launch,
}) => {
  const game = gameWith({});
  game.career.coins = PRICES.glasshouse[1];
  game.career.commissions.medals = {};
  givePlans(game.career, ['clock-tower', 'glasshouse']);
  const app = await launch({ game });
  const { page, coins, dialog } = await openTown(app);
  const screen = dialog('Landmarks');
  const rate = page.locator('.level-progress__rate');
  const [barePlot, rateBefore] = [
    await onMap(page, 'clock-tower').getAttribute('src'),
    await rate.textContent(),
  ];

  await app.button('Show me').click();
  await expect(screen.getByRole('tabpanel')).toContainText('Buildings from A1 to C3 hear the bell');
  await app.button('Raise stage 1').click();
  await expect(app.button('Clock Tower: lit')).toBeVisible();
  await expect(screen.getByRole('tabpanel')).toContainText('You need 20,000 more coins.');
  await expect(app.button('Raise stage 2')).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(onMap(page, 'clock-tower')).not.toHaveAttribute('src', barePlot);
  await expect(rate).not.toHaveText(rateBefore);

  await settle(page);
  const { x, y, width, height } = await onMap(page, 'glasshouse').boundingBox();
  await page.mouse.click(x + width / 2, y + height * 0.65);
  await expect(screen.getByRole('tab', { selected: true })).toContainText('Glasshouse');
  await app.button('Raise stage 1').dblclick();
  await expect(screen.getByRole('heading', { name: '2 of 3 lit' })).toBeVisible();
  await expect(coins).toHaveText('0');
  await screen.getByRole('tab', { name: /^Great Donut/ }).click();
  await expect(screen.getByRole('tabpanel')).toContainText('which open at level 100');
  await app.button('Find the plans').click();
  await expect(dialog('Commissions')).toBeVisible();

  await app.quit();
  const again = await launch({ at: game.advancedTo });
  await again.button('Stats').click();
  await expect(again.page.getByRole('dialog')).toContainText(/Clock Tower.*hear the bell/);
  await expect(again.page.getByRole('dialog')).toContainText(/Landmark stages raised\s*2/);
});

test('the lights are tried, put back and changed by keyboard, and then wait a day', async ({ launch }) => {
  const app = await launch({ game: gameWith(allAt(2), ['clock-tower', 'glasshouse', 'big-wheel']) });
  await app.resize(900, 600);
  const { page, dialog } = await openTown(app);
  const board = dialog('Landmarks').getByRole('region', { name: 'Switchboard' });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await app.button('Landmarks').press('Enter');
  await dialog('Landmarks').getByRole('tab', { selected: true }).press('End');
  await expect(dialog('Landmarks').getByRole('heading', { name: 'Great Donut' })).toBeVisible();
  await expect(app.button('Aqueduct: dark')).toBeDisabled();
  await press('Tab', 'Space');
  await expect(board).toContainText(/Prestige a round\s*−/);
  await press('Tab', 'Tab', 'Tab', 'Space');
  await expect(app.button('Aqueduct: lit')).toBeFocused();
  await expect(board).toContainText(/Donuts a second\s*\+/);
  await expectAccessible(page);
  await app.button('Put them back').press('Enter');
  await expect(app.button('Clock Tower: lit')).toBeVisible();

  await app.button('Big Wheel: lit').press('Enter');
  await app.button('Opera House: dark').press('Enter');
  await expect(board).toContainText(/Encores, 6% a star\s*On/);
  await app.button('Confirm').press('Enter');
  await expect(board).toContainText('A light can be put out again in');
  await app.button('Clock Tower: lit').press('Enter');
  await expect(board).toContainText('This change must wait');
  await expect(app.button('Confirm')).toBeDisabled();
  await app.moveClock(DAY);
  await expect(page.locator('.switchboard__confirm')).toBeEnabled();
});

test('a friend’s landmarks stand round their town, and not round the player’s', async ({ launch }) => {
  const postcard = askTown(gameWith({ 'big-wheel': 3, 'great-donut': 1 }, ['big-wheel']), {
    type: 'postcard',
  });
  const { app, page } = await launchTown(launch, (game) => {
    smallTown(game);
    game.career.town.id = '0123456789abcdef';
    act(game, 'town', { type: 'addPostcard', text: postcard });
  });
  await app.button('Friends').click();
  await app.button('Visit').click();
  await expect(page.locator('img[data-landmark]')).toHaveCount(2);
  await expect(onMap(page, 'big-wheel')).toBeInViewport({ ratio: 0.9 });
  await app.button('Go home').click();
  await expect(page.locator('img[data-landmark]')).toHaveCount(0);
});

test('a picture of the town has its landmarks in it', async ({ launch, folder }) => {
  const { app } = await openTown(await launch({ game: gameWith({ observatory: 3 }) }));
  const file = path.join(folder, 'town.png');
  await app.chooseFile(file);
  await app.button('Save a picture').click();
  await expect.poll(() => fs.existsSync(file), { timeout: 30_000 }).toBe(true);
  const domePixels = await app.inMain(({ nativeImage }, saved) => {
    const colours = new Uint32Array(Uint8Array.from(nativeImage.createFromPath(saved).toBitmap()).buffer);
    return colours.reduce((sum, pixel) => sum + Number(pixel === 0xff5560b8), 0);
  }, file);
  expect(domePixels).toBeGreaterThan(1000);
});
