import { meet } from '../../shared/game/introductions';
import { FRIENDSHIP_NEEDED as N } from '../../shared/regulars/content/friendship';
import { test } from './support/test';
test('shots', async ({ launch }) => {
  test.setTimeout(200000);
  const app = await launch({
    seed({ career }) {
      meet(career, 'recipes');
      meet(career, 'regulars');
      career.hintsSeen.push('recipe-book');
      career.cafe.manager = { worked: 0 };
      career.recipes.found = ['old-faithful', 'night-shift', 'mud-pie', 'wedding-ring', 'lie-in'];
      career.recipes.book.riddles = [{ recipe: 'castaway', tasted: [] }];
      career.recipes.ingredients.push('petals');
      career.cafe.tried = { granny: ['cruller', 'vanilla', 'nuts'], constable: ['raised', 'coconut'] };
      career.regulars.chaptersRead = {
        constable: 3,
        granny: 3,
        child: 1,
        captain: 1,
        painter: 2,
        gardener: 5,
        bear: 1,
      };
      for (const w in N) career.regulars.friendship[w] = 11000;
      Object.assign(career.regulars.friendship, {
        granny: 40000,
        banker: 3000,
        gardener: 200000,
        constable: 30000,
      });
    },
  });
  const { page } = app;
  const shot = async (n) => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(600);
    await page.screenshot({ path: `/tmp/regulars-scratch/${n}.png` });
  };
  await app.resize(1280, 800);
  await app.button('Ready').click();
  await page.getByRole('button', { name: /to tell/ }).click();
  await page.getByRole('tab', { name: /Mabel/ }).waitFor();
  await shot('a');
  await app.button('Chapter 1').click();
  for (let i = 0; i < 8; i++) await page.keyboard.press('Space');
  await shot('b');
  await page.keyboard.press('Escape');
  await app.button('Read chapter').click();
  await shot('c');
  await app.button('Skip').click();
  await shot('d');
  await app.resize(900, 600);
  await page.emulateMedia({ colorScheme: 'dark' });
  await shot('e');
  await page.keyboard.press('Enter');
  await page.getByRole('tab', { name: /Dunk/ }).click();
  await shot('f');
  await page.getByRole('tab', { name: /Bear/ }).click();
  await app.button('Chapter 1').click();
  for (let i = 0; i < 8; i++) await page.keyboard.press('ArrowRight');
  await shot('g');
  await page.keyboard.press('Escape');
  await page.emulateMedia({ colorScheme: 'light' });
  await page.getByRole('tab', { name: /Sterling/ }).click();
  await shot('h');
});
