import { prestigeForLevel } from '../../../shared/town/levels';
import { expect, expectAccessible, test } from '../support/test';
import { launchTown, smallTown } from './town-page';

test('the shop explains its cards, and only lets a qualified, affordable building be chosen', async ({
  launch,
}) => {
  const { app, page, card, dialog } = await launchTown(launch, ({ career }) => (career.coins = 99));
  await app.button('Buy').click();
  await expect(dialog('Shop').getByRole('heading', { level: 3 })).toHaveText(['Garage', 'Van', 'Office']);
  for (const [name, reason] of [
    ['Garage', 'Not enough coins'],
    ['Van', 'Unlocks at level 2'],
  ]) {
    await card(name).getByRole('heading').click();
    await card(name).getByRole('button', { name: reason }).click({ force: true });
    await expect(dialog('Shop')).toBeVisible();
  }

  await expect(card('Office')).toContainText(
    /500.*Base value 20.*Range\s+2.*Baker OR Barista.*Prestige \+10/s,
  );
  await card('Van').getByText('Reach', { exact: true }).hover();
  await expect(page.getByRole('tooltip')).toContainText('more range');
  await card('Office').getByText('Range', { exact: true }).focus();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('tooltip')).toContainText('make this much more each round');

  for (const [name, tick] of [
    ['Garage', 'Met:'],
    ['Van', 'Not met:'],
  ]) {
    await card(name).getByRole('tab', { name: 'Prerequisites' }).click();
    await expect(card(name).getByRole('img', { name: tick, exact: true })).toBeVisible();
  }
  await expectAccessible(page);
});

test('a card is hidden until its workers and buildings are there, and greyed out at the next level that unlocks anything', async ({
  launch,
}) => {
  const { app, page, lot, card, check, dialog, hireButton } = await launchTown(launch, (game) => {
    smallTown(game);
    game.career.coins = 100_000;
    game.career.town.prestige = prestigeForLevel(10);
  });
  await app.button('Buy').click();
  await expect(dialog('Shop')).toContainText(/More will turn up.*1 Office.*3 Bakers 1 so far, 2 to go/s);
  for (const name of ['Bank', 'Windmill']) await expect(card(name)).toBeHidden();
  await app.button('Choose Office').click();
  await lot('E4').click();
  await check.click();
  await expect(lot('E4')).toHaveAccessibleName(/Office/);

  await page.keyboard.press('w');
  for (const count of [2, 3]) {
    await hireButton('Baker').click();
    await expect(dialog('Workers')).toContainText(`Your workers: ${count}`);
  }
  await page.keyboard.press('Escape');
  await app.button('Buy').click();
  await expect(app.button('Choose Bank')).toBeEnabled();
  await expect(card('Windmill').getByRole('button', { name: 'Unlocks at level 13' })).toBeDisabled();
  await expect(card('Coworking Loft')).toBeHidden();
  await card('Windmill').getByRole('tab', { name: 'Prerequisites' }).click();
  await expect(
    card('Windmill')
      .getByRole('listitem')
      .filter({ has: page.getByAltText('Met:', { exact: true }) }),
  ).toHaveText([/^3 Bakers/]);
});
