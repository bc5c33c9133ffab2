import fs from 'node:fs';
import path from 'node:path';
import { Amount } from '../../../shared/basics/amount';
import { expect, expectAccessible, test } from '../support/test';

const withDonuts = (donuts) => (game) => (game.career.kitchen.branch.run.core.donuts = new Amount(donuts));
const count = ({ page }) => page.getByTestId('donut-count');

async function reset(app) {
  await app.button('Reset game').click();
  await app.button('Yes, reset').click();
  await expect(count(app)).toHaveText('0');
}

test('an export as text imports from an untidy paste, after a preview', async ({ launch }) => {
  const app = await launch({ seed: withDonuts(4321) });
  const box = app.page.getByRole('textbox', { name: 'Export text' });
  await app.button('Settings').click();
  await app.button('Export as text').click();
  await expect(box).toHaveValue(/^DONUT-SAVE:/);
  const exported = await box.inputValue();
  await expect.poll(() => app.inMain(({ clipboard }) => clipboard.readText())).toBe(exported);
  await app.page.keyboard.press('Escape');
  await reset(app);

  await app.button('Settings').click();
  await box.fill(exported.slice(0, 200));
  await app.button('Import this text').click();
  await expect(app.page.getByRole('dialog').getByRole('alert')).toContainText('cut short');
  await app.page.keyboard.press('Escape');
  await app.button('Settings').click();
  await expect(app.page.getByRole('dialog')).not.toContainText('cut short');

  await box.fill(`\`\`\`\n“${exported.replace(/.{60}/g, '$&\n  ')}”\n\`\`\``);
  await app.button('Import this text').click();
  await expect(app.page.getByRole('dialog', { name: 'Import this game?' })).toContainText('4,321');
  await expectAccessible(app.page);
  await expect(count(app)).toHaveText('0');
  await app.button('Yes, import').click();
  await expect(count(app)).toHaveText('4,321');
});

test('an exported file imports after Notepad has re-saved it, and a huge one is refused', async ({
  launch,
  folder,
}) => {
  const app = await launch({
    seed: withDonuts(777),
    at: Date.UTC(2026, 2, 2, 3),
    env: { TZ: 'America/Los_Angeles' },
  });
  const file = path.join(folder, 'export.txt');
  await app.chooseFile(file);
  await app.button('Settings').click();
  await app.button('Open save folder').click();
  await app.button('Export to a file').click();
  await expect.poll(() => fs.existsSync(file)).toBe(true);
  expect(await app.recorded('folders')).toEqual([fs.realpathSync(folder)]);
  // Windows takes no time zone from the environment.
  if (process.platform !== 'win32')
    expect(await app.recorded('dialogs')).toMatchObject([
      { defaultPath: 'donut-maker-clicker-2026-03-01.txt' },
    ]);
  const exported = fs.readFileSync(file, 'utf8');
  await app.page.keyboard.press('Escape');
  await reset(app);

  await app.button('Settings').click();
  await app.chooseFile(folder);
  await app.button('Import from a file').click();
  await expect(app.page.getByRole('dialog').getByRole('alert')).toContainText('There is a folder where');
  await app.chooseFile(file);
  fs.writeFileSync(file, exported.padEnd(6_000_000));
  await app.button('Import from a file').click();
  await expect(app.page.getByRole('dialog').getByRole('alert')).toContainText('the limit is 5 MB');
  fs.writeFileSync(file, `\ufeff${exported}\r\n`, 'utf16le');
  await app.button('Import from a file').click();
  await app.button('Yes, import').click();
  await expect(count(app)).toHaveText('777');
});

test('a reset can be undone from the list of backups', async ({ launch }) => {
  const app = await launch({ seed: withDonuts(9876) });
  await reset(app);
  await app.button('Settings').click();
  await app.button('Restore: Before a reset').click();
  await expect(app.page.getByRole('dialog', { name: 'Restore this backup?' })).toContainText('9,876');
  await app.button('Yes, restore').click();
  await expect(count(app)).toHaveText('9,876');
  await app.button('Settings').click();
  await expect(app.button('Restore: Before a restore')).toBeVisible();
  const list = app.page.locator('.backups__list');
  expect(
    await list.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight),
    'rows hidden inside the list',
  ).toBe(0);
});
