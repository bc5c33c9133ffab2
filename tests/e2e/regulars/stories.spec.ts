import { DAY } from '../../../shared/basics/time';
import { meet } from '../../../shared/game/introductions';
import { FRIENDSHIP_NEEDED } from '../../../shared/regulars/content/friendship';
import { listenToAnnouncements } from '../cafe/cafe-page';
import { expect, test } from '../support/test';

test('Fred introduces the regulars, and a chapter is read by keyboard, and read again', async ({
  launch,
}) => {
  const app = await launch({
    seed({ career }) {
      meet(career, 'recipes');
      career.hintsSeen.push('recipe-book');
      career.kitchen.timePlayed = 3 * DAY;
      career.cafe.records.shifts = 3;
    },
  });
  const { page } = app;
  const { keyboard } = page;
  const words = page.locator('.scene__words');
  await app.button('Show me').press('Enter');
  await expect(page.getByRole('tab', { name: /^Constable Dunk.*story to tell/ })).toBeFocused();
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(words).toContainText('A policeman has been watching you');

  const heard = await listenToAnnouncements(page);
  await keyboard.press('Space');
  await expect.poll(heard).toContainEqual(expect.stringContaining('Constable Dunk: Dunk, Constable.'));
  await keyboard.press('Enter');
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowLeft');
  await expect(words).toHaveText('You say nothing.');

  // Left half way, it is still to be read.
  await keyboard.press('Escape');
  await expect(app.button('Chapter 1: new')).toBeFocused();
  await keyboard.press('Enter');
  for (let line = 0; line < 13; line++) await keyboard.press('Space');
  await expect(page.getByRole('group', { name: /End of chapter 1.*Night Shift/ })).toBeVisible();
  await keyboard.press('Enter');
  await expect(app.button('Chapter 1 Two Hours')).toBeFocused();

  await keyboard.press('Enter');
  await page.locator('.scene__stage').dblclick();
  await expect(words).toHaveText('You say nothing.');
  await app.button('Skip').click();
  await app.button('Back to the regulars').click();
  await app.button('Open the book').click();
  await expect(page.getByRole('dialog', { name: /book/i })).toBeVisible();
});

test('a request leads to the special, and its chapter gives an ingredient though skipped', async ({
  launch,
}) => {
  const app = await launch({
    seed({ career }) {
      meet(career, 'recipes');
      meet(career, 'regulars');
      career.recipes.found = ['old-faithful', 'first-snow'];
      career.recipes.book.riddles = [];
      career.regulars.chaptersRead = { constable: 1, gardener: 1 };
      career.regulars.friendship.gardener = FRIENDSHIP_NEEDED.gardener[1];
    },
  });
  const { page } = app;
  await app.goTo('Café');
  await app.button('Regulars').click();
  await page.getByRole('tab', { name: /^Posy/ }).click();
  await app.button('Choose the special').click();
  await app.button('First Snow').click();
  await page.keyboard.press('Escape');

  await app.button('Ready').click();
  await app.button('Posy the Gardener has a story to tell').click();
  await app.button('Read chapter 2').click();
  await app.button('Skip').click();
  await expect(page.getByRole('group', { name: /A new ingredient Petals/ })).toBeVisible();
  await expect(page.locator('.toast')).toContainText('New in the larder: Petals');
});
