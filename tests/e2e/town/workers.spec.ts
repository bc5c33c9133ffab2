import { expect, expectAccessible, test } from '../support/test';
import { launchTown, smallTown } from './town-page';

test('workers are hired, assigned in one click, benched and picked for a slot', async ({ launch }) => {
  const { app, page, lot, coins, dialog, building, hireButton } = await launchTown(launch, (game) => {
    smallTown(game);
    const { town } = game.career;
    town.buildings = [...town.buildings, { id: 2, type: 'van', x: 5, y: 5, workers: [] }];
  });
  await app.button('Hire a worker').click();
  const hireCourier = hireButton('Courier');
  const [, price, name] = /Hire for (\d+): (.+)/.exec(await hireCourier.getAttribute('aria-label'));
  await hireCourier.click();
  await expect(coins).toHaveText(`${1000 - Number(price)}`);
  const courier = dialog('Workers').getByRole('listitem').filter({ hasText: name });
  await expect(courier).toContainText('on the bench');
  await expect(hireCourier).toBeFocused();

  await dialog('Workers').getByRole('button', { name: 'Best assignment' }).click();
  await expect(courier).toContainText(/(Van|Garage), [A-F]\d/);
  await expectAccessible(page);
  await app.button(`Bench: ${name}`).click();
  await expect(courier).toContainText('on the bench');
  await page.keyboard.press('Escape');

  await lot('F6').click();
  await app.button('(Pick|Change) the worker in slot 1').click();
  await expectAccessible(page);
  await app.button(`Assign, at skill \\d+: ${name}`).click();
  await expect(building).toContainText(`${name}, skill`);
  await expect(lot('F6')).toHaveAccessibleName(/Van, manned/);
});
