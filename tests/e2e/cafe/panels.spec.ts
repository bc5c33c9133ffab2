import { expect, test } from '../support/test';
import { launchCafe, nearlyClosingTime } from './cafe-page';

test('Esc works each panel after a change of tab, and the day picker reaches any day at once', async ({
  launch,
}) => {
  const seeded = nearlyClosingTime();
  seeded.bestScores = Array(174).fill(9000);
  const { app, page, cafe } = await launchCafe(launch, seeded);
  const comeBack = () => app.goTo('Kitchen').then(() => app.goTo('Café'));
  const title = page.locator('.day-picker__title');

  await test.step('a drop-down over the pause is closed first', async () => {
    await comeBack();
    await app.button('Fred the Baker').click();
    await page.keyboard.press('Escape');
    await app.ticks(1);
    await expect(cafe.paused).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('region', { name: 'End of the shift' })).toBeVisible();
    await comeBack();
    await page.keyboard.press('Escape');
    await expect(title).toHaveText(/^Day 175:/);
  });

  await app.button('First day').click();
  await expect(title).toHaveText(/^Day 1:/);
  await page.getByRole('slider', { name: 'Jump to a day' }).fill('88');
  await expect(app.button('Day 88')).toHaveAttribute('aria-pressed', 'true');

  await test.step('stars lie on the same ground whether their day is chosen or not', async () => {
    const groundOf = (day) =>
      app
        .button(day)
        .getByRole('img')
        .evaluate((stars) => getComputedStyle(stars).backgroundColor);
    expect(await groundOf('Day 88')).toMatch(/^rgb\(/);
    expect(await groundOf('Day 88')).toBe(await groundOf('Day 87'));
  });

  await app.button('Latest day').click();
  await expect(title).toHaveText(/^Day 175:/);
  await app.button('How to play').click();
  await expect(page.getByRole('dialog', { name: 'How to play' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Build a chain' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Work a week' })).toBeHidden();
});
