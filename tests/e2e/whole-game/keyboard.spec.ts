import { Amount } from '../../../shared/basics/amount';
import { HOUR } from '../../../shared/basics/time';
import { coffeeOrder, nearlyClosingTime, watchCafe } from '../cafe/cafe-page';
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

async function bakeAndBuy(app) {
  await tabTo(app, 'Make a donut');
  await app.page.keyboard.type('d'.repeat(109));
  await tabTo(app, 'Buy Auto Clicker');
  await tabTo(app, 'Buy Donut Multiplier');
  await expect(app.page.getByTestId('click-value')).toHaveText('1.2');
}

async function buildAndMan(app) {
  const { page } = app;
  await page.keyboard.press('3');
  await expect(page.getByRole('tabpanel', { name: 'Town' })).toBeVisible();
  await tabTo(app, 'Buy');
  await tabTo(app, 'Choose Garage');
  await expect(page.getByRole('gridcell').and(page.locator(':focus'))).toHaveCount(1);
  await page.keyboard.press('Enter');
  await tabTo(app, 'Confirm');
  await tabTo(app, 'Put .* to work');
}

async function openAndPause(app) {
  await app.page.keyboard.press('2');
  await tabTo(app, 'Play');
  await expect(app.page.getByRole('application')).toBeFocused();
  await app.page.keyboard.press('Escape');
  await expect(app.button('Resume')).toBeFocused();
}

async function serve(app) {
  const { keyboard } = app.page;
  const cafe = await watchCafe(app);
  // Playwright's held key does not repeat, so one pressed before the shift has resumed is never heard.
  await expect(cafe.floor).toBeFocused();
  for (const [key, type] of Object.entries({ ArrowUp: 'counter', ArrowDown: 'table' })) {
    await keyboard.down(key);
    await cafe.expectShift({ inReach: { type } });
    await keyboard.up(key);
    await keyboard.press('Space');
  }
  await expect(cafe.score).not.toHaveText('0');
}

async function hireAndLevelUp(app) {
  await tabTo(app, 'Back to the menu');
  await expect(app.page.getByTestId('coins')).toHaveText('169');
  await app.moveClock(6 * HOUR);
  await tabTo(app, 'Hire manager');
  await expect(app.button('Hire manager')).toBeHidden();
  await app.moveClock(2 * HOUR);
  await expect(app.page.getByTestId('level')).toHaveText('2');
  await app.page.keyboard.press('1');
  await expect(app.page.getByTestId('click-value')).toHaveText('1.224');
}

test('the whole loop is played by keyboard alone', async ({ launch, folder }) => {
  /** Skips the waiting: carries on with the same game, at another moment of its shift and a retirement's worth richer. */
  async function skipTo(cafe) {
    await app.quit();
    const game = savedGame(folder);
    game.career.cafe = cafe;
    game.career.kitchen.lifetimeDonuts = game.career.kitchen.branch.donutsMade = new Amount(1e13);
    app = await launch({ game });
    await app.page.keyboard.press('2');
    await tabTo(app, 'Resume');
  }

  let app = await launch();
  await bakeAndBuy(app);
  await buildAndMan(app);
  await openAndPause(app);
  await skipTo(coffeeOrder());
  await serve(app);
  await skipTo(nearlyClosingTime());
  await hireAndLevelUp(app);
  await tabTo(app, 'Retire');
  await tabTo(app, 'Hand over the Kitchen');
  await expect(app.page.getByTestId('auto-clicker-count')).toHaveText('0');
});
