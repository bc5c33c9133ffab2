import { Amount } from '../../../shared/basics/amount';
import { accessibilityFaults, expect, test } from '../support/test';

const signOf = (page) => page.locator('.working');
const turning = (page) => signOf(page).evaluate((sign) => sign.getAnimations({ subtree: true }).length);

/** The sign lets clicks through, and a modal makes it inert, so this blackens the backdrop and sees if the sign dims. */
async function isOnTop(page) {
  const clip = await signOf(page).boundingBox();
  // Only its plain fill, past the picture and the words.
  const look = () =>
    page.screenshot({ clip: { x: clip.x + clip.width - 10, y: clip.y + 12, width: 4, height: 4 } });
  const shown = await look();
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('dialog.dialog::backdrop { background: black }');
    document.adoptedStyleSheets = [sheet];
  });
  return shown.equals(await look());
}

test('a slow answer marks the control that asked for it, until it comes', async ({ launch }) => {
  const app = await launch({
    seed: ({ career }) => (career.kitchen.branch.run.core.donuts = new Amount(10)),
  });
  const { page } = app;
  const buy = app.button('Buy Donut Multiplier');
  const release = await app.holdRequests('command');

  await buy.click();
  await expect(buy).toHaveAttribute('aria-busy', 'true');
  await expect(page.locator('[aria-live]')).toHaveText('Working…');
  const [button, sign] = [await buy.boundingBox(), await signOf(page).boundingBox()];
  expect(Math.hypot(sign.x - (button.x + button.width), sign.y - button.y)).toBeLessThan(sign.width * 2);
  expect(await turning(page)).toBe(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => turning(page)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);

  await release();
  await expect(page.getByTestId('multiplier-count')).toHaveText('1');
  await expect(signOf(page)).toHaveCount(0);
  await expect(buy).not.toHaveAttribute('aria-busy');
});

test('once a dialog covers the control, the sign stands alone above the dialog', async ({ launch }) => {
  const app = await launch({
    seed: ({ career }) => (career.kitchen.branch.run.core.donuts = new Amount(10)),
  });
  const { page } = app;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.holdRequests('command');
  await app.button('Buy Donut Multiplier').click();
  await expect(signOf(page)).toBeVisible();

  await app.button('Keys').click();
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
  await expect(signOf(page).getByText('Working…')).toBeVisible();
  await expect(page.locator('[aria-busy]')).toHaveCount(0);
  expect(await isOnTop(page)).toBe(true);
});

test('a place that is slow to come gets the sign', async ({ launch }) => {
  const app = await launch();
  const release = await app.holdRequests('watch');
  await app.page.getByRole('tab', { name: 'Town' }).click();
  await expect(signOf(app.page)).toBeVisible();

  await release();
  await expect(app.page.getByRole('tabpanel', { name: 'Town' })).toBeVisible();
  await expect(signOf(app.page)).toHaveCount(0);
});

test('the list of backups says that it is loading', async ({ launch }) => {
  const app = await launch();
  const list = app.page.locator('.backups__list');
  const release = await app.holdRequests('listBackups');
  await app.button('Settings').click();
  await expect(list).toHaveText('Looking through the backups…');
  await expect(app.page.locator('dialog [aria-live]')).toHaveText('Working…');

  await release();
  await expect(list).not.toContainText('Looking');
  await expect(signOf(app.page)).toHaveCount(0);
});

test('a file dialog waits on the player, and gets no sign', async ({ launch }) => {
  const app = await launch();
  await app.holdRequests('pickFile');
  await app.holdRequests('openSaveFolder');
  await app.button('Settings').click();
  await app.button('Import from a file').click();
  // This one is asked later, so by the time that it has a sign, the first would have one too.
  await app.button('Open save folder').click();
  await expect(app.button('Open save folder')).toHaveAttribute('aria-busy', 'true');
  await expect(app.button('Import from a file')).not.toHaveAttribute('aria-busy');
});
