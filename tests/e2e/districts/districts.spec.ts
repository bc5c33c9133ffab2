import path from 'node:path';
import { PAVINGS } from '../../../renderer/art/districts/paving';
import { meet } from '../../../shared/game/introductions';
import { gameWith, SECOND_POSTCARD, thinlyStaffed } from '../../unit/districts/towns';
import { expect, test } from '../support/test';
import { openTown } from '../town/town-page';

/** Three Big Offices round a crossroads, a fourth on E1, and a Basic district. */
function nearlyADistrict() {
  const game = gameWith(['CC..C', 'C....', '....u', 'BB...', 'BB...']);
  for (const system of ['recipes', 'regulars']) meet(game.career, system);
  return game;
}

test('Fred’s first step makes a district, and a sale’s preview shows what it would cost the Kitchen', async ({
  launch,
}) => {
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
  await expect(preview).toContainText('The Round MileBreaks up');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  // The label of the building under the cursor would cover the sign.
  await lot('G7').focus();
  await expect(tags.filter({ hasText: 'The Round Mile' })).toBeVisible();

  await app.goTo('Kitchen');
  await app.button('Stats').click();
  await expect(page.getByRole('dialog')).toContainText('Corporate districts');
});

test('the advice fills slots without harm, and Best assignment owns up to slowing the Kitchen', async ({
  launch,
}) => {
  const { app, page, dialog } = await openTown(await launch({ game: thinlyStaffed() }));
  await app.button('Fill empty slots').click();
  await expect(page.getByText('Everyone has found a place').first()).toBeVisible();

  await app.button('Workers').click();
  await dialog('Workers').getByRole('button', { name: 'Best assignment' }).click();
  await expect(page.getByText(/The new seats slow the Kitchen by \d+%/).first()).toBeVisible();
});

test('each overlay says its piece, and a friend’s postcard shows all that they have', async ({ launch }) => {
  const { app, page, lot, tags } = await openTown(await launch({ game: nearlyADistrict() }));
  const [marks, caption] = [page.locator('.mark'), page.locator('.overlay-bar__caption')];
  await app.button('What each building makes').click();
  await expect(marks).toHaveCount(9);
  await lot('E1').hover();
  await expect(page.locator('.overlay-bar__pointed')).toHaveText('Big Office, E1');
  await page.mouse.move(0, 0);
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
  // Every lot of the 9×9 map but its own.
  await expect(marks).toHaveCount(80);
  await expect(page.locator('.mark--top').first()).toHaveText(/^\+\d+/);
  await page.keyboard.press('o');
  await expect(marks).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');

  await app.button('Friends').click();
  await page.getByRole('textbox', { name: 'Postcard text' }).fill(SECOND_POSTCARD);
  await app.button('Add postcard').click();
  await app.button('Visit').click();
  await expect(tags.filter({ hasText: 'Crumb Lane' })).toBeVisible();
  await expect(page.locator('.pin')).toHaveCount(1);
  await expect(page.getByRole('region', { name: 'Visit' })).toContainText('Mr SterlingHouse, A3');
  await expect(page.getByRole('region', { name: 'Visit' })).toContainText('Clock TowerStage 2, lit');
});

test('a lot passed over lists a few changes, and a lot chosen lists them all', async ({ launch }) => {
  const { page, lot, preview } = await openTown(await launch({ game: gameWith(['BBB', 'BCB', 'BBB']) }));
  const changes = preview.locator('.outcome__buildings li');
  await lot('B2').press('Enter');
  await page.keyboard.press('m');
  await lot('I9').focus();
  await expect(changes.last()).toHaveText(/more changes\. Choose the lot to see them all\./);
  await page.keyboard.press('Enter');
  await expect(changes.filter({ hasText: 'Garage' })).toHaveCount(8);
});

test('a town’s picture has its districts’ signs', async ({ launch }) => {
  const { app, page } = await openTown(await launch({ game: nearlyADistrict() }));
  const file = path.join(app.folder, 'town.png');
  await app.chooseFile(file);
  await app.button('Save a picture').click();
  await expect(page.getByText('The picture is saved.').first()).toBeVisible();
  const pixelsOf = (family) =>
    app.inMain(
      ({ nativeImage }, [picture, colour]) =>
        new Uint32Array(new Uint8Array(nativeImage.createFromPath(picture).toBitmap()).buffer).filter(
          (pixel) => pixel % 2 ** 24 === Number.parseInt(colour.slice(1), 16),
        ).length,
      [file, PAVINGS[family].sign],
    );
  expect(await pixelsOf('basic')).toBeGreaterThan(2000);
  expect(await pixelsOf('service')).toBeLessThan(100);
});
