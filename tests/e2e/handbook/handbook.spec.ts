import { meet } from '../../../shared/game/introductions';
import { busyGame } from '../../unit/game/games';
import { expect, test } from '../support/test';

test('a word is looked up by keyboard from any place, and its entry leads to its screen', async ({
  launch,
}) => {
  const game = busyGame();
  for (const system of ['recipes', 'wagers']) meet(game.career, system);
  const app = await launch({ game });
  const { page } = app;
  const book = page.getByRole('dialog', { name: 'Fred’s handbook' });
  const field = book.getByRole('searchbox', { name: 'Look up' });
  const names = book.getByRole('heading', { level: 4 });

  await app.goTo('Town');
  await page.keyboard.press('l');
  await expect(field).toBeFocused();
  // Each of these is a shortcut in the Town.
  await page.keyboard.type('blow 2');
  await expect(field).toHaveValue('blow 2');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(page.locator('#tab-town')).toHaveAttribute('aria-selected', 'true');

  await field.fill('rosette');
  await expect(book.getByRole('heading', { level: 3 })).toHaveText('Nothing found');
  await book.getByRole('button', { name: 'Dishes' }).press('Enter');
  await expect(names).toHaveText(['Donut', 'Coffee', 'Croissant']);
  await field.fill('PÀR');
  await expect(names.first()).toHaveText('Par');

  await book.getByRole('button', { name: 'Show me: Par' }).press('Enter');
  const shed = page.getByRole('dialog', { name: /wagers/i });
  await expect(shed).toBeVisible();
  await expect(book).toBeHidden();

  await page.keyboard.press('l');
  await expect(field).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(book).toBeHidden();
  await expect(shed).toBeVisible();
});
