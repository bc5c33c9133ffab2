import { Amount } from '../../../shared/basics/amount';
import { DAY, HOUR } from '../../../shared/basics/time';
import { awardAchievements } from '../../../shared/game/achievements';
import { thinlyStaffed } from '../../unit/districts/towns';
import { expect, test } from '../support/test';
import { openTown } from '../town/town-page';
import { findCoveredControls } from './covered-controls';
import { escape, goTo, press } from './steps';
import { settle, takeTour, TOURS } from './tour';

/** Each place, and a dialog of each width. */
const STOPS = {
  kitchen: [],
  settings: [press('Settings')],
  'restore preview': [press('Restore')],
  café: [escape, escape, goTo('Café')],
  town: [goTo('Town')],
  naming: [press('W+')],
};

test('the longest note covers no control, in any place or dialog, at either size', async ({ launch }) => {
  const game = TOURS['a late game'].game();
  const app = await launch({ game });
  const { page } = app;
  const faults = [];
  let hours = 0;

  await takeTour(app, { stops: STOPS }, async (stop) => {
    await app.moveClock(2 * DAY + ++hours * HOUR);
    await expect(page.locator('.toast', { hasText: `Welcome back, after 2 d ${hours} h` })).toBeVisible();
    for (const size of [
      [900, 600],
      [1280, 800],
    ]) {
      await app.resize(...size);
      await settle(page);
      faults.push(
        ...(await page.evaluate(findCoveredControls)).map((fault) => `${stop} at ${size[0]}, ${fault}`),
      );
    }
  });
  expect(faults).toEqual([]);
});

test('notes that come together take turns, and a new one does not wait for them', async ({ launch }) => {
  const app = await launch({
    seed: (game) => (game.career.kitchen.branch.run.core.donuts = new Amount('1e9')),
  });
  const note = app.page.locator('.toast');
  await app.button('×100').click();
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + DAY);
  await app.button('Buy.* Auto Clicker').click();
  await expect(note).toContainText('A Helping Hand');

  await app.button('Settings').click();
  await app.button('Export as text').click();
  await expect(note).toContainText('Your game is copied');
  await app.page.clock.runFor(5000);
  await expect(note).toContainText('A Helping Hand');
  await app.page.clock.runFor(5000);
  await expect(note).toContainText('Round of Applause');
});

test('bad news keeps its order and its turn when another note cuts in', async ({ launch }) => {
  const game = thinlyStaffed();
  // A note shown at launch would start a real timer, which the paused clock could not stop.
  awardAchievements(game.career);
  const { app, page } = await openTown(await launch({ game }));
  const note = page.locator('.toast');
  await app.button('Workers').click();
  expect(await note.count()).toBe(0);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + DAY);
  await app.button('Best assignment').click();
  await expect(note).toContainText('The new seats slow the Kitchen');

  await app.button('Best assignment').click();
  await expect(note).toContainText('No better assignment');
  await page.clock.runFor(5000);
  await expect(note).toContainText('The new seats slow the Kitchen');
  await page.clock.runFor(8000);
  await expect(note).toContainText('has broken up');
});
