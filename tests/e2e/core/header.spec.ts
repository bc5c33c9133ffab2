import fs from 'node:fs';
import path from 'node:path';
import project from '../../../package.json' with { type: 'json' };
import { Amount } from '../../../shared/basics/amount';
import { expect, test } from '../support/test';

const { github, contact, portfolio } = project.developerLinks;
const SEARCH = 'https://github.com/search?q=donut-maker-clicker&type=repositories';

test('the drop-downs and the Developer modal open, and links go to the system browser', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  await app.button('Fred the Baker').click();
  await expect(page.getByRole('heading', { name: 'Fred the Baker Baking Company' })).toBeVisible();
  await app.button('Inspiration').click();
  await expect(page.getByRole('heading', { name: 'Fred the Baker Baking Company' })).toBeHidden();
  await page.getByRole('link', { name: 'Play Cookie Clicker' }).click();

  await app.button('Developer').click();
  const modal = page.getByRole('dialog', { name: 'Developer' });
  const box = await modal.boundingBox();
  const [width, height] = await page.evaluate(() => [innerWidth, innerHeight]);
  expect(Math.hypot(box.x + box.width / 2 - width / 2, box.y + box.height / 2 - height / 2)).toBeLessThan(2);
  await modal.getByRole('link', { name: 'GitHub' }).click();
  await modal.getByRole('link', { name: /Get in touch/ }).click();
  await expect
    .poll(() => app.recorded('links'))
    .toEqual(['https://orteil.dashnet.org/cookieclicker/', github || SEARCH, contact || SEARCH]);
  await modal.getByRole('link', { name: 'Portfolio' }).click();
  if (portfolio) await expect.poll(() => app.recorded('links')).toContain(portfolio);
  else await expect(page.getByRole('dialog', { name: 'How the game is made' })).toBeVisible();
});

test('everything in the header opens and closes by keyboard, and gives the focus back', async ({
  launch,
}) => {
  const app = await launch();
  const opened = app.page.locator('dialog[open], .drop-down:popover-open');
  for (const name of [
    'Fred the Baker',
    'Inspiration',
    'Developer',
    'Achievements',
    'Settings',
    'Keys',
    'Reset game',
  ]) {
    await app.button(name).press('Enter');
    await expect(opened).toBeVisible();
    await app.page.keyboard.press('Escape');
    await expect(opened).toBeHidden();
    await expect(app.button(name)).toBeFocused();
  }
});

test('the first donut earns an achievement, and Fred’s hint gives way to a goal', async ({ launch }) => {
  const app = await launch();
  await app.button('Make a donut').click();
  await expect(
    app.page.locator('[aria-live]').filter({ hasText: 'Achievement: Hole in One' }),
  ).toBeAttached();
  await app.button('Thanks, Fred').click();
  await expect(app.page.getByRole('contentinfo')).toContainText('Save up for an Auto Clicker');
  await app.button('Thanks, Fred').click();
  await expect(app.page.getByRole('contentinfo')).toContainText('Next goal');
  await app.page.keyboard.press('?');
  await expect(app.page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
  await app.page.keyboard.press('Escape');
  await app.button('Achievements').click();
  await expect(
    app.page.getByRole('listitem').filter({ hasText: 'Hole in One' }).getByText('Earned'),
  ).toBeVisible();
});

test('settings take effect, and outlive a reset and a restart', async ({ launch, folder }) => {
  const env = { XDG_CONFIG_HOME: folder };
  const first = await launch({
    env,
    seed: (game) => (game.career.kitchen.branch.run.core.donuts = new Amount(12_345_678)),
  });
  await first.button('Settings').click();
  await first.page.getByRole('radio', { name: 'Night' }).check();
  await first.page.getByRole('radio', { name: 'Short' }).check();
  await first.page.getByRole('slider', { name: 'Music' }).fill('0.2');
  await expect(first.page.getByTestId('donut-count')).toHaveText('12.34M');
  // Elsewhere this would change the real login items of whoever runs the tests.
  if (process.platform === 'linux') {
    const entry = path.join(folder, 'autostart/donut-maker-clicker.desktop');
    await first.page.getByRole('checkbox', { name: 'Start at login' }).check();
    await expect
      .poll(() => fs.existsSync(entry) && fs.readFileSync(entry, 'utf8'))
      .toMatch(/^Exec=".+" "--in-tray"$/m);
    await first.page.getByRole('checkbox', { name: 'Start at login' }).uncheck();
    await expect.poll(() => fs.existsSync(entry)).toBe(false);
  }
  await first.page.keyboard.press('Escape');
  await first.button('Reset game').click();
  await first.button('Yes, reset').click();
  await expect(first.page.getByTestId('donut-count')).toHaveText('0');
  await first.quit();

  const app = await launch({ env });
  await expect(app.page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await app.button('Settings').click();
  await expect(app.page.getByRole('radio', { name: 'Short' })).toBeChecked();
  await expect(app.page.getByRole('slider', { name: 'Music' })).toHaveValue('0.2');
});
