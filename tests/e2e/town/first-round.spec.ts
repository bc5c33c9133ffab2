import { MANAGER_SHIFT } from '../../../shared/cafe/state';
import { nearlyClosingTime } from '../cafe/cafe-page';
import { savedGame } from '../support/saves';
import { expect, expectAccessible, START, test } from '../support/test';
import { launchTown, openTown, smallTown } from './town-page';

test('a new game buys, places and mans a Garage, and a finished shift brings its prestige', async ({
  launch,
  folder,
}) => {
  const { app, page, lot, coins, check, preview, dialog, expectLot } = await openTown(await launch());
  await expect(coins).toHaveText('100');
  await expect(page.getByTestId('prestige')).toHaveText('0');
  await expectAccessible(page);

  await app.button('Buy').click();
  await app.button('Choose Garage').click();
  await expect(dialog('Shop')).toBeHidden();
  await expect(check).toBeHidden();
  await lot('C3').click();
  await expect(preview).toContainText('+20 prestige a round');
  await expect(coins).toHaveText('100');
  await check.click();
  await expect(coins).toHaveText('0');
  await expectLot('C3', 'Garage, un-manned, 0 prestige a round');
  await app.button('Put .* to work').click();
  await expectLot('C3', 'Garage, manned, 20 prestige a round');
  await app.quit();

  // The same game, three minutes from the end of a shift that has earned a star.
  const game = savedGame(folder);
  game.career.cafe = nearlyClosingTime();
  const later = await openTown(await launch({ game }));
  await expect(later.page.getByTestId('prestige')).toHaveText('0');
  await later.app.button('Go to the Café').click();
  await later.app.button('Resume').click();
  await expect(later.page.getByTestId('cafe-clock')).toHaveText('3:00 pm');

  await later.app.goTo('Town');
  await expect(later.page.getByTestId('prestige')).toHaveText('20');
  const takings = later.page.getByRole('listitem').filter({ hasText: 'Prestige from 1 round' });
  await expect(takings).toContainText('+20');
  await later.app.button('Lovely').click();
  await expect(takings).toBeHidden();
});

test('three rounds worked while the game is closed make three rounds’ worth, and 100 prestige is level 2', async ({
  launch,
}) => {
  const first = await launchTown(launch, (game) => {
    smallTown(game);
    game.career.town.prestige = 40;
    game.career.cafe.manager = { worked: 0 };
  });
  await expect(first.page.getByTestId('level')).toHaveText('1');
  await first.app.quit();

  const { app, page, lot, check, dialog } = await openTown(await launch({ at: START + 3 * MANAGER_SHIFT }));
  await expect(page.getByTestId('prestige')).toHaveText('100');
  await expect(page.getByTestId('level')).toHaveText('2');
  await expect(page.getByRole('region', { name: 'Your town' })).toContainText(
    /Prestige from 3 rounds\s*\+60.*Levels\s*\+1.*Kitchen speed\s*\+2%/s,
  );

  // What the level unlocked costs coins, and no prestige.
  await app.button('Open the shop').click();
  await dialog('Shop').getByRole('button', { name: 'Choose Van' }).click();
  await lot('E4').click();
  await check.click();
  await expect(lot('E4')).toHaveAccessibleName(/Van/);
  await expect(page.getByTestId('prestige')).toHaveText('100');
});
