import { Amount } from '../../../shared/basics/amount';
import { OPEN_STEPS, SIGN_STEPS, STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import { HOUR } from '../../../shared/basics/time';
import { starScores } from '../../../shared/cafe/days';
import { coffeeOrder, watchCafe } from '../cafe/cafe-page';
import { savedGame } from '../support/saves';
import { expect, test } from '../support/test';

/** Tabs to a button, checks that its focus can be seen, and presses Enter. */
async function tabTo(app, name) {
  const button = app.button(name);
  await expect(button).toBeEnabled();
  for (
    let presses = 0;
    !(await button.evaluate((element) => element === document.activeElement));
    presses++
  ) {
    expect(presses, `${name} can be reached with Tab`).toBeLessThan(80);
    await app.page.keyboard.press('Tab');
  }
  await expect(button).not.toHaveCSS('outline-style', 'none');
  await app.page.keyboard.press('Enter');
}

test('the whole loop is played by keyboard alone', async ({ launch, folder }) => {
  const first = await launch();
  let { keyboard } = first.page;
  await tabTo(first, 'Make a donut');
  for (let click = 1; click < 110; click++) await keyboard.press('d');
  await tabTo(first, 'Buy Auto Clicker');
  await tabTo(first, 'Buy Donut Multiplier');
  await expect(first.page.getByTestId('click-value')).toHaveText('1.2');

  await keyboard.press('3');
  await expect(first.page.getByRole('tabpanel', { name: 'Town' })).toBeVisible();
  await tabTo(first, 'Buy');
  await tabTo(first, 'Choose Garage');
  await expect(first.page.getByRole('gridcell').and(first.page.locator(':focus'))).toHaveCount(1);
  await keyboard.press('Enter');
  await tabTo(first, 'Confirm');
  await tabTo(first, 'Put .* to work');

  await keyboard.press('2');
  await tabTo(first, 'Play');
  await expect(first.page.getByRole('application')).toBeFocused();
  await keyboard.press('Escape');
  await expect(first.button('Resume')).toBeFocused();
  await first.quit();

  // To spare two minutes, the shift is moved on to its last seconds, one order short of a star.
  const game = savedGame(folder);
  const { shift } = Object.assign(game.career.cafe, coffeeOrder());
  shift.tally.score = starScores(1)[0] - 1;
  shift.steps = SIGN_STEPS + OPEN_STEPS - 6 * STEPS_PER_SECOND;
  game.career.kitchen.lifetimeDonuts = new Amount(1e13);
  const app = await launch({ game });
  ({ keyboard } = app.page);
  const cafe = await watchCafe(app);
  await keyboard.press('2');
  await tabTo(app, 'Resume');
  for (const [key, target] of [
    ['ArrowUp', 'counter'],
    ['ArrowDown', 'table'],
  ]) {
    await keyboard.down(key);
    await cafe.expectShift({ inReach: { type: target } });
    await keyboard.up(key);
    await keyboard.press('Space');
  }
  await expect(app.button('Back to the menu')).toBeVisible({ timeout: 30_000 });
  await tabTo(app, 'Back to the menu');
  await expect(app.page.getByTestId('coins')).not.toHaveText('0');

  await app.moveClock(6 * HOUR);
  await tabTo(app, 'Hire manager');
  await expect(app.button('Hire manager')).toBeHidden();
  await app.moveClock(2 * HOUR);
  await keyboard.press('3');
  await expect(app.page.getByTestId('prestige')).toHaveText('100');
  await expect(app.page.getByTestId('level')).toHaveText('2');

  await keyboard.press('1');
  await expect(app.page.getByTestId('click-value')).toHaveText('1.224');
  await tabTo(app, 'Retire');
  await tabTo(app, 'Hand over the Kitchen');
  await expect(app.page.getByTestId('auto-clicker-count')).toHaveText('0');
});
