import fs from 'node:fs';
import path from 'node:path';
import { packParcel, unpackParcel } from '../../../shared/basics/parcel';
import { prestigeForLevel } from '../../../shared/town/levels';
import { writePostcard } from '../../../shared/town/postcards';
import { newTown } from '../../../shared/town/state';
import { expect, expectAccessible, test } from '../support/test';
import { launchTown } from './town-page';

const MARKUP = '<img src=x><b>Bun & "Co"</b>';

function friendsPostcard(level = 3) {
  const buildings = [{ id: 1, type: 'house', x: 4, y: 1, workers: [1] }];
  return writePostcard({ ...newTown(7), name: MARKUP, prestige: prestigeForLevel(level), buildings });
}

test('a friend’s postcard joins the leaderboard and is visited read-only, and a bad one changes nothing', async ({
  launch,
  folder,
}) => {
  const { app, page, lot, drag, check, coins, building, dialog, expectLot } = await launchTown(launch);
  const board = dialog('Friends').getByRole('listitem');
  const file = path.join(folder, 'postcard.txt');
  const paste = async (text) => {
    await page.getByLabel('Postcard text').fill(text);
    await app.button('Add postcard').click();
  };
  const open = async (contents) => {
    fs.writeFileSync(file, contents);
    await app.button('Open a file').click();
  };
  await app.chooseFile(file);
  await app.button('Friends').click();

  const impossible = packParcel('postcard', { ...unpackParcel('postcard', friendsPostcard()), level: 99 });
  for (const [deliver, text, complaint] of [
    [paste, 'Wish you were here', 'not a Donut Maker Clicker postcard'],
    [paste, friendsPostcard().slice(0, -20), 'cut short'],
    [paste, impossible, 'cannot exist'],
    [open, friendsPostcard().padEnd(1024 * 1024 + 1), 'too big'],
  ]) {
    await deliver(text);
    await expect(dialog('Friends').getByRole('alert')).toContainText(complaint);
  }
  await expect(board).toHaveCount(1);
  await expect(coins).toHaveText('1,000');

  await paste(`Look what I built!\n> ${friendsPostcard().replace(/.{40}/g, '$&\n> ')}`);
  await expect(board).toContainText([MARKUP, 'You']);
  await expect(coins).not.toHaveText('1,000');
  await open(friendsPostcard(5));
  await expect(board).toContainText(['Level 5', 'Level 2']);
  await expectAccessible(page);

  await app.button('Visit').click();
  await expect(page.getByRole('heading', { name: MARKUP })).toBeVisible();
  await expect(page.locator('img[src="x"], b')).toHaveCount(0);
  await expectLot('E2', 'House, manned');
  await lot('E2').click();
  await drag(lot('E2'), lot('C3'));
  await page.keyboard.press('b');
  for (const control of [building, check, dialog('Shop')]) await expect(control).toBeHidden();
  await expectAccessible(page);
  await app.button('Go home').click();
  await expectLot('C3', 'Garage, manned, 20 prestige a round');

  await app.button('Friends').click();
  await app.button('Remove').click();
  await app.button('Yes, remove').click();
  await expect(board).toHaveCount(1);
});

test('the town is named, and leaves as a postcard and as a picture', async ({ launch, folder }) => {
  const { app, page, dialog } = await launchTown(launch);
  await page.getByRole('button', { name: '(rename)' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('   ');
  await page.keyboard.press('Enter');
  await expect(dialog('Name your town').getByRole('alert')).toHaveText('A town needs a name.');
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Name' }).fill(MARKUP);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: '(rename)' })).toHaveText(MARKUP);

  const saveAs = async (name, button) => {
    const file = path.join(folder, name);
    await app.chooseFile(file);
    await app.button(button).click();
    await expect.poll(() => fs.existsSync(file)).toBe(true);
    return file;
  };
  const picture = await saveAs('town.png', 'Save a picture');
  expect(fs.readFileSync(picture).toString('latin1', 1, 4)).toBe('PNG');
  const { size, pixels } = await app.inMain(({ nativeImage }, file) => {
    const image = nativeImage.createFromPath(file);
    const bitmap = image.toBitmap();
    const colours = new Uint32Array(Uint8Array.from(bitmap).buffer);
    const count = (colour) => colours.reduce((sum, pixel) => sum + Number(pixel === colour), 0);
    return { size: image.getSize(), pixels: { grass: count(0xffa9d67c), garageRoof: count(0xfff5806f) } };
  }, picture);
  expect(size).toEqual({ width: 2200, height: 1600 });
  expect(pixels.grass).toBeGreaterThan(100_000);
  expect(pixels.garageRoof).toBeGreaterThan(500);

  await app.button('Friends').click();
  const postcard = fs.readFileSync(await saveAs('postcard.txt', 'Save as a file'), 'utf8');
  expect(unpackParcel('postcard', postcard)).toMatchObject({
    name: MARKUP,
    level: 2,
    buildings: [{ type: 'garage', x: 2, y: 2 }],
  });
  await app.button('Copy as text').click();
  await expect.poll(() => app.inMain(({ clipboard }) => clipboard.readText())).toBe(postcard);
});
