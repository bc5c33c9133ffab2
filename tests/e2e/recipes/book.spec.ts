import { HOUR, MINUTE } from '../../../shared/basics/time';
import { meet } from '../../../shared/game/introductions';
import { savedGame } from '../support/saves';
import { expect, START, test } from '../support/test';
import { halfFilledBook } from './books';

const justMet = ({ career }) => meet(career, 'recipes');
const jar = (page, name) => page.getByRole('radio', { name: new RegExp(`^${name}`) });

async function bake(app, ...ingredients) {
  for (const name of ingredients) await jar(app.page, name).check();
  await app.button('Bake a test batch').click();
  await expect(app.page.getByText('1 min to go')).toBeVisible();
}

async function openFromReadyList(app) {
  await app.button('Ready').click();
  await app.page
    .getByRole('region', { name: 'Ready for you' })
    .getByRole('button', { name: /test batch/ })
    .click();
}

test('a wrong batch is noted, the next finds the first recipe, and the big donut wears it', async ({
  launch,
  folder,
}) => {
  const app = await launch({ seed: justMet });
  const { page } = app;
  const tasting = page.getByRole('dialog', { name: 'Fred’s tasting' });
  await app.button('Show me').click();
  await expect(app.button('Bake a test batch')).toBeDisabled();
  await bake(app, 'Cocoa', 'Strawberry', 'Sprinkles');
  await app.moveClock(MINUTE);
  await app.button('Let Fred taste').click();
  await expect(tasting.getByRole('cell')).toHaveCount(3);
  await expect(tasting.getByRole('img', { name: /: wrong$/ })).toHaveAccessibleName('Dough: wrong');
  await app.button('Back to the book').click();

  await expect(page.getByRole('img', { name: 'Cocoa: ruled out' })).toBeVisible();
  await expect(page.getByText('That would teach us nothing.')).toBeVisible();
  await expect(app.button('Bake it anyway')).toBeVisible();
  await bake(app, 'Raised');
  await app.moveClock(MINUTE);
  await app.button('Let Fred taste').click();
  await expect(tasting.getByRole('heading', { name: 'Old Faithful' })).toBeVisible();
  await app.button('Back to the book').click();
  await expect(page.locator('.riddle')).toHaveCount(3);

  await page.getByRole('tab', { name: 'Recipes: 1 of 40' }).click();
  await app.button('Wear on the big donut').click();
  await expect(app.button('Wear on the big donut')).toHaveAttribute('aria-pressed', 'true');
  await jar(page, 'No. 40').check();
  await expect(page.locator('.recipe-page')).toContainText('From the Moon');
  await expect(page.locator('.recipe-page')).not.toContainText(/Closing Time|Vanilla|Raised/);
  await app.quit();
  expect(savedGame(folder).career.recipes).toMatchObject({ found: ['old-faithful'], worn: 'old-faithful' });
});

test('the first recipe is found by keyboard alone, and leads on to the shop window', async ({ launch }) => {
  const app = await launch({ seed: justMet });
  const { page } = app;
  const hit = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.button('Show me').press('Enter');
  await page.getByRole('tab', { name: 'Test kitchen' }).focus();
  await hit('Tab', 'Tab', 'Space', 'Tab', 'ArrowRight', 'Tab', 'Space', 'Tab');
  await expect(app.button('Bake a test batch')).toBeFocused();
  await expect(app.button('Bake a test batch')).toBeEnabled();
  await hit('Enter');
  await expect(page.getByText('1 min to go')).toBeVisible();
  await hit('Tab');
  await app.moveClock(MINUTE);
  await expect(app.button('Let Fred taste')).toBeFocused();
  await hit('Enter');
  await expect(page.getByRole('heading', { name: 'Old Faithful' })).toBeVisible();
  await hit('Shift+Tab', 'Enter');
  await expect(page.getByRole('dialog')).toHaveAccessibleName(/window/i);
});

test('a batch finishes while the game is closed, and one thrown out frees its tray', async ({ launch }) => {
  const first = await launch({ seed: halfFilledBook });
  await expect(first.button('Ready')).toBeVisible();
  await first.page.keyboard.press('4');
  await first.page.keyboard.press('Enter');
  await expect(first.button('Let Fred taste').first()).toBeFocused();
  await first.page.keyboard.press('Enter');
  await first.button('Back to the book').click();
  await expect(first.button('Let Fred taste')).toBeFocused();
  await expect(first.page.getByText('2 h 30 min to go')).toBeVisible();
  await first.quit();

  const app = await launch({ at: START + 3 * HOUR });
  await openFromReadyList(app);
  await expect(app.button('Let Fred taste')).toHaveCount(2);
  await app.button('Let Fred taste').first().click();
  await app.button('Back to the book').click();
  for (const name of ['Cruller', 'Mint', 'Coconut']) await jar(app.page, name).check();
  await app.button('Bake a test batch').click();
  await app.button('Throw out this batch').click();
  await app.button('Throw it out').click();
  await expect(app.page.getByText('Empty tray')).toBeVisible();
});
