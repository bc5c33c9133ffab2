import fs from 'node:fs';
import path from 'node:path';
import { SECOND } from '../../../shared/basics/time';
import { accessibilityFaults, expect, test } from '../support/test';
import { findForcedColourFaults } from '../whole-game/forced-colour-faults';
import { findLayoutFaults } from '../whole-game/layout-faults';
import { closeGameWindow, openCounterTop, somethingOfEverything } from './companion';

test('the counter-top bakes and catches with the game’s window closed, and its sign leads back in', async ({
  launch,
}) => {
  const app = await launch({ seed: somethingOfEverything });
  await expect.poll(() => app.window('isFocused')).toBe(true);
  const strip = await openCounterTop(app);
  const count = strip.page.getByTestId('donut-count');
  expect(await strip.window('isFocused')).toBe(false);
  await closeGameWindow(app);

  await app.moveClock(10 * SECOND);
  await expect(count).toHaveText('50');
  await expect(strip.page.getByText('5 a second')).toBeVisible();
  await strip.button('Make a donut').click();
  await expect(count).toHaveText('51');
  await strip.page.keyboard.press('d');
  await expect(count).toHaveText('52');

  const faults = await strip.page.evaluate(findLayoutFaults);
  for (const colorScheme of ['light', 'dark']) {
    await strip.page.emulateMedia({ colorScheme });
    faults.push(...(await accessibilityFaults(strip.page)));
  }
  await strip.page.emulateMedia({ forcedColors: 'active' });
  expect([...faults, ...(await strip.page.evaluate(findForcedColourFaults))]).toEqual([]);

  await strip.button('Catch the golden donut').click();
  await expect(strip.button('Catch the golden donut')).toBeHidden();
  await expect(strip.page.locator('.windfall__name')).not.toBeEmpty();

  await expect(strip.button('2 test batches are ready')).toBeVisible();
  await strip.button('Show the next thing').click();
  await app.reopen(() => strip.button('The shop window has an empty stand').click());
  await expect(app.page.getByRole('dialog', { name: /shop window/i })).toBeVisible();

  await app.clickTray('2 test batches are ready for Fred to taste.');
  await expect(app.page.getByRole('dialog', { name: /recipe book/i })).toBeVisible();
  await expect(app.page.getByRole('dialog')).toHaveCount(1);
});

test('it comes back where it was left, stays on top if asked, and stays away once put away', async ({
  launch,
  folder,
}) => {
  const remembered = () => JSON.parse(fs.readFileSync(path.join(folder, 'settings.json'), 'utf8')).counterTop;
  const first = await launch();
  const moved = await openCounterTop(first, () => first.clickTray('Counter-top'));
  await expect.poll(() => moved.window('isAlwaysOnTop')).toBe(true);
  await moved.window('setPosition', 40, 60);
  await expect.poll(remembered).toEqual({ isOut: true, corner: { x: 40, y: 60 } });
  await first.quit();

  const app = await launch();
  const strip = await openCounterTop(app, () => {});
  await expect.poll(() => strip.window('getBounds')).toEqual({ x: 40, y: 60, width: 360, height: 130 });
  await app.button('Settings').click();
  await expect(app.page.getByText('On Wayland')).toBeHidden();
  await app.page.getByRole('checkbox', { name: 'Keep the counter-top above' }).uncheck();
  await expect.poll(() => strip.window('isAlwaysOnTop')).toBe(false);

  // The page may be gone before Playwright hears that its click has landed.
  await Promise.allSettled([strip.button('Put the counter-top away').click()]);
  await expect.poll(remembered).toEqual({ isOut: false, corner: { x: 40, y: 60 } });
});

test('Settings says what Wayland does not allow', async ({ launch }) => {
  const app = await launch();
  await app.inMain(({ app: electron }) => electron.commandLine.appendSwitch('ozone-platform', 'wayland'));
  await app.button('Settings').click();
  await expect(app.page.getByText('On Wayland the counter-top cannot')).toBeVisible();
  await expect(app.page.getByRole('checkbox', { name: 'Keep the counter-top above' })).toBeHidden();
});
