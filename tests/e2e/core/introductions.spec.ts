import fs from 'node:fs';
import path from 'node:path';
import { DAY, MINUTE } from '../../../shared/basics/time';
import { RELEASED_AT, releasedPath } from '../../fixtures/released';
import { expect, test } from '../support/test';

test('a 180-day save meets the recipes and then the regulars, with one note', async ({ launch, folder }) => {
  fs.copyFileSync(releasedPath('day-180.json'), path.join(folder, 'save.json'));
  const app = await launch({ at: RELEASED_AT + DAY });
  const { page } = app;
  const fred = page.getByRole('contentinfo');
  await expect(app.button('Recipe book')).toBeVisible();
  await expect(fred).toContainText('recipe book');
  await expect(page.locator('.toast')).toHaveText([/Welcome back/]);

  await app.goTo('Café');
  await app.ticks(2);
  await expect(app.button('Regulars')).toBeHidden();
  await app.moveClock(10 * MINUTE);
  await expect(app.button('Regulars')).toBeVisible();
  await expect(fred).toContainText('eight people');

  await app.button('Ready').click();
  const ready = page.getByRole('region', { name: 'Ready for you' });
  expect(await ready.getByRole('listitem').count()).toBeLessThanOrEqual(4);
  await ready.getByRole('button', { name: /has a story to tell/ }).click();
  await expect(page.getByRole('dialog', { name: /regulars/i })).toBeVisible();

  await page.keyboard.press('Escape');
  await app.moveClock(60 * DAY);
  const welcome = page.getByRole('region', { name: 'Welcome back, after 60 d' });
  await expect(welcome).toContainText('Retiring now would double');
  await app.button('Go there').click();
  await expect(page.getByRole('dialog', { name: /retire/i })).toBeVisible();
  await expect(welcome).toBeHidden();

  await page.keyboard.press('Escape');
  await app.button('Ready').click();
  await ready.getByRole('button', { name: /golden donuts are waiting/ }).click();
  await expect(app.button('Catch the golden donut').first()).toBeFocused();
});
