import { DAY, HOUR } from '../../../shared/basics/time';
import { meet } from '../../../shared/game/introductions';
import { kitchenWith } from '../kitchen/kitchens';
import { savedGame } from '../support/saves';
import { expect, test } from '../support/test';
import { fullWindow } from './windows';

const bakeryWith = (found) => (game) => {
  kitchenWith({ donuts: 1000, machines: { fryer: 20 } })(game);
  meet(game.career, 'recipes');
  Object.assign(game.career.recipes, { found });
  game.career.recipes.book.riddles = [];
};

const recipe = ({ page }, name) =>
  page.locator('.rack').getByRole('button', { name: new RegExp(`^${name}`) });

test('filling the stands raises the rate to what was previewed', async ({ launch }) => {
  const app = await launch({ seed: bakeryWith(['old-faithful', 'first-snow']) });
  const { page } = app;
  const rate = page.locator('.counter__rate');
  const before = await rate.textContent();
  await app.button('Shop window').click();
  await recipe(app, 'Old Faithful').click();
  await recipe(app, 'First Snow').click();

  await expect(page.locator('.chalk-line--gained')).toContainText([
    'Old Faithful',
    'First Snow',
    'Raised set',
  ]);
  await expect(page.locator('.ribbons__ribbon')).toHaveCount(1);
  await expect(page.locator('.board__cost')).toContainText('free');
  await expect(rate).toHaveText(before);
  const figure = page.locator('[data-figure="donutsPerSecond"]');
  await expect(figure).toContainText('+');
  const previewed = await figure.locator('.board__value').textContent();

  await app.button('Confirm').click();
  await expect(rate).toHaveText(`${previewed} a second`);
  await page.keyboard.press('Escape');
  await expect(app.button('Shop window')).toHaveAccessibleDescription('Old Faithful and First Snow');
});

test('a rearrangement by keyboard makes the next one wait a day', async ({ launch, folder }) => {
  const app = await launch({ seed: fullWindow });
  const { keyboard } = app.page;
  const cost = app.page.locator('.board__cost');
  await app.resize(900, 600);
  await app.button('Shop window').press('Enter');
  for (const name of ['Stand 5', 'Confirm', 'Save as arrangement 3'])
    await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  await app.page.getByRole('combobox', { name: 'Kind of effect' }).selectOption('away');
  await expect(recipe(app, 'Carousel')).toBeHidden();
  await app.button('Stand 1').press('ArrowRight');
  await keyboard.press('Enter');
  await expect(app.page.locator('.candidate:visible').first()).toBeFocused();
  await recipe(app, 'Night Shift').press('Enter');
  await expect(app.button('Stand 2: Night Shift')).toBeVisible();
  await expect(app.page.locator('.chalk-line--lost').first()).toContainText('After Dinner');
  await expect(cost).toContainText('uses up');
  await app.button('Confirm').press('Enter');
  await expect(cost).toContainText('again in 1 d');

  await keyboard.press('5');
  await app.button('Take off').press('Enter');
  await expect(app.button('Stand 5: Empty')).toBeFocused();
  await app.moveClock(HOUR);
  await expect(cost).toContainText('must wait 23 h');
  await expect(app.button('Confirm')).toBeDisabled();
  await app.button('Save as arrangement 2').press('Enter');
  await app.button('Put it back').press('Enter');
  await expect(app.button('Stand 5: Sundown')).toBeVisible();

  await app.moveClock(DAY);
  await app.button('Try arrangement 2').press('Enter');
  await expect(cost).toContainText('uses up');
  await app.button('Confirm').press('Enter');
  await expect(cost).toContainText('again in');
  await app.quit();
  expect(savedGame(folder).career.recipes.window.onShow).toEqual([
    'old-faithful',
    'night-shift',
    'mud-pie',
    'fireworks',
    null,
  ]);
});

test('the big donut wears a recipe, and takes it off again', async ({ launch }) => {
  const app = await launch({
    seed(game) {
      bakeryWith(['night-shift'])(game);
      game.career.recipes.worn = 'night-shift';
    },
  });
  const picture = app.button('Make a donut').locator('img');
  await expect(picture).toHaveAttribute('src', /vanilla-on-cocoa/);
  await app.button('Recipe book').click();
  await app.page.getByRole('tab', { name: /^Recipes/ }).click();
  await app.button('Wear on the big donut').click();
  await expect(app.page.locator('.donut__picture')).not.toHaveAttribute('src', /vanilla-on-cocoa/);
});
