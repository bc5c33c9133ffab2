import { DAY } from '../../../shared/basics/time';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { HINT_IDS } from '../../../shared/game/hints';
import { meet } from '../../../shared/game/introductions';
import { prestigeForLevel } from '../../../shared/town/levels';
import { expect, test } from '../support/test';
import { commissionsGame, worksheet } from './villages';

test('Fred brings the first letter, and it is answered with the mouse', async ({ launch }) => {
  const app = await launch({
    seed({ career }) {
      for (const system of SYSTEM_IDS.slice(0, SYSTEM_IDS.indexOf('commissions'))) meet(career, system);
      career.hintsSeen = HINT_IDS.filter((id) => id !== 'commissions');
      career.kitchen.timePlayed = 12 * DAY;
      career.town.prestige = prestigeForLevel(15);
    },
  });
  const { mouse } = app.page;
  const { dialog, card, lot, score, change, medal, pointAt } = worksheet(app);
  const putOn = async (name) => {
    await pointAt(name);
    await expect(change).not.toBeEmpty();
    await mouse.down();
    await mouse.up();
    await expect(lot(name)).toHaveAccessibleName(/Garage, manned/);
  };
  await app.button('Show me').click();
  await expect(dialog).toContainText('We have bought four Garages.');
  await expect(lot('A1')).toHaveAccessibleName('A1, a pond');

  // So quick a drag that its first move is already off the card.
  await card('Garage').hover();
  await mouse.down();
  await pointAt('B1');
  await mouse.up();
  await expect(lot('B1')).toHaveAccessibleName(/Garage, manned/);
  await pointAt('A2');
  await expect(change).toHaveText('+40');
  await expect(dialog).toContainText('Prestige +20 from Garage ×2');
  for (const name of ['A2', 'C2', 'D4']) await putOn(name);
  await expect(score).toHaveText('120');
  await expect(medal('Bronze')).toBeVisible();
  await expect(medal('Silver')).toBeHidden();

  await pointAt('D4');
  await mouse.down();
  await pointAt('B3');
  await expect(change).toHaveText('+40');
  await mouse.up();
  await expect(medal('Gold')).toBeVisible();

  await app.button('All villages').click();
  await expect(app.button('Little Dunking, best medal: Gold')).toBeFocused();
  await expect(dialog.getByRole('group', { name: 'Home Meadows' })).toContainText('3 of 4 medals');
  await expect(dialog.getByRole('group', { name: 'Treacle Valley' })).toContainText('Writes at level 30');
});

test('a village is planned and staffed by keyboard, and waits as it was left', async ({ launch }) => {
  let app = await launch({ game: commissionsGame(15, { 'little-dunking': 3 }) });
  let sheet = worksheet(app);
  const press = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  const enter = async () => {
    await app.goTo('Town');
    await app.button('Commissions').press('Enter');
    await app.button('Little Dunking').press('ArrowRight');
    await press('Enter');
  };
  await enter();
  await app.button('Ask Fred for a hint').press('Enter');
  await expect(sheet.dialog.getByText('an AND slot wants someone good at both')).toBeVisible();

  await sheet.card('House').press('Enter');
  await expect(sheet.lot('C3')).toBeFocused();
  await press('ArrowLeft', 'Enter');
  await expect(sheet.card('Canteen')).toHaveAttribute('aria-pressed', 'true');
  await press('ArrowLeft', 'Enter');
  await expect(sheet.lot('A3')).toHaveAccessibleName(/Canteen/);
  await press('Escape', 'Escape');
  await expect(app.button('Much Kneading, no medal yet')).toBeFocused();
  await app.quit();

  app = await launch();
  sheet = worksheet(app);
  await enter();
  await expect(sheet.lot('B3')).toHaveAccessibleName(/House/);
  await sheet.card('Trade School').press('Enter');
  await sheet.lot('A2').press('Enter');
  await expect(sheet.medal('Bronze')).toBeVisible();
  await expect(sheet.dialog.getByRole('group', { name: 'Buildings to place' })).toBeHidden();

  const before = Number(await sheet.score.textContent());
  await app.button('Change the worker in slot 1').press('Enter');
  const best = sheet.dialog.locator('.picker__seat').first();
  const gain = Number(await best.textContent());
  expect(gain).toBeGreaterThan(0);
  await best.press('Enter');
  await expect(sheet.score).toHaveText(`${before + gain}`);
  await expect(app.button('Change the worker in slot 1')).toBeFocused();

  await press('Delete');
  await expect(sheet.card('Trade School')).toBeVisible();
  await app.button('Back to my best').press('Enter');
  await expect(sheet.score).toHaveText(`${before + gain}`);
});
