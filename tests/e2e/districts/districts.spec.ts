import fs from 'node:fs';
import path from 'node:path';
import { meet } from '../../../shared/game/introductions';
import { gameWith } from '../../unit/districts/towns';
import { expect, test } from '../support/test';
import { openTown } from '../town/town-page';

const POSTCARD = fs.readFileSync(path.join(import.meta.dirname, '../../fixtures/town/postcard-2.txt'), 'utf8');

/** Three Big Offices round a crossroads, a fourth on E1, and a Basic district. */
function nearlyADistrict() {
  const game = gameWith(['CC..C', 'C....', '....u', 'BB...', 'BB...']);
  for (const system of ['recipes', 'regulars']) meet(game.career, system);
  return game;
}

test('Fred’s first step makes a district, and a sale’s preview shows what it would cost the Kitchen', async ({ launch }) => {
  const { app, page, lot, preview, dialog, tags } = await openTown(await launch({ game: nearlyADistrict() }));
  await app.button('Show me').press('Enter');
  const screen = dialog('Districts');
  await expect(screen.getByRole('tab', { selected: true })).toContainText('Corporate');
  await expect(screen).toContainText('Move the Big Office from E1 to B2.');
  await app.button('Make this move').press('Enter');
  await expect(screen).toContainText('Conveyor Belts and Robot Bakers make 5% more');
  await expect(screen.getByRole('tabpanel')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByText('The Round Mile is paved and open').first()).toBeVisible();
  await expect(lot('B2')).toHaveAccessibleDescription('The Round Mile');

  await lot('B2').press('Enter');
  await page.keyboard.press('Delete');
  await expect(preview).toContainText(/−0\.\d+% Kitchen speed/);
  await expect(preview).toContainText('A district breaks upThe Round Mile');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(tags.filter({ hasText: 'The Round Mile' })).toBeVisible();

  await app.goTo('Kitchen');
  await app.button('Stats').click();
  await expect(page.getByRole('dialog')).toContainText('Corporate districts');
});

test('each overlay says its piece, and a friend’s postcard shows their districts and residents', async ({ launch }) => {
  const { app, page, lot, tags } = await openTown(await launch({ game: nearlyADistrict() }));
  const [marks, caption] = [page.locator('.mark'), page.locator('.overlay-bar__caption')];
  await app.button('What each building makes').click();
  await expect(marks).toHaveCount(9);
  await page.keyboard.press('o');
  await expect(marks).toHaveText(['E3']);

  await page.keyboard.press('o');
  await lot('F2').focus();
  await page.keyboard.press('ArrowUp');
  await expect(caption).toHaveText('F1 is in range of Prestige from 1.');
  await expect(page.locator('.edge--pointed')).toHaveText(['1', 'F']);

  await page.keyboard.press('o');
  await expect(tags).toHaveText(['Crumb Lane\nBasic']);

  await page.keyboard.press('o');
  await lot('E1').press('Enter');
  await page.keyboard.press('m');
  await expect(page.locator('.mark--top').first()).toHaveText(/^\+\d+/);
  await page.keyboard.press('o');
  await expect(marks).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');

  await app.button('Friends').click();
  await page.getByRole('textbox', { name: 'Postcard text' }).fill(POSTCARD);
  await app.button('Add postcard').click();
  await app.button('Visit').click();
  await expect(tags.filter({ hasText: 'Crumb Lane' })).toBeVisible();
  await expect(page.locator('.pin')).toHaveCount(1);
  await expect(page.getByRole('region', { name: 'Visit' })).toContainText('Mr SterlingHouse, B2');
});
