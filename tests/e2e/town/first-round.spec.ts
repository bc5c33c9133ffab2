import { testShift } from '../../unit/cafe/test-cafe';
import { savedGame } from '../support/saves';
import { expect, expectAccessible, test } from '../support/test';
import { openTown } from './town-page';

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
  const day = testShift();
  day.until(() => day.shiftView().minute === 14 * 60 + 57);
  Object.assign(day.shift.tally, {
    score: 1600,
    dishes: 18,
    served: 18,
    delighted: 9,
    walkOuts: 2,
    arrivals: 30,
  });
  game.career.cafe = day.cafe;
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
