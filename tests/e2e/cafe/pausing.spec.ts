import { TABLES } from '../../unit/cafe/ordinary-room';
import { savedGame } from '../support/saves';
import { expect, expectAccessible, test } from '../support/test';
import { coffeeOrder, launchCafe, nearlyClosingTime, openCafe } from './cafe-page';

test('Esc, losing focus, changing tab and hiding the window each pause, with no key left stuck', async ({
  launch,
}) => {
  const { app, page, cafe } = await launchCafe(launch, coffeeOrder());
  await expectAccessible(page);
  const interruptions = [
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('Shift+Tab'),
    // Playwright keeps a page believing that it is focused and visible, so these two events are sent by hand.
    () => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
    () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
    () => app.goTo('Kitchen').then(() => app.goTo('Café')),
  ];

  for (const interrupt of interruptions) {
    await cafe.resume();
    await page.keyboard.down('ArrowUp');
    await expect.poll(async () => (await cafe.shift()).player.stride).not.toBe(0);
    await interrupt();
    await expect(cafe.paused).toBeVisible();
    await page.keyboard.up('ArrowUp');
    await cafe.resume();
    await cafe.expectShift({ paused: false, player: { stride: 0 } });
    await app.button('Pause').click();
  }
});

test('the pause shows the score and the time, and Esc ends it after a click on its backdrop', async ({
  launch,
}) => {
  const { page, cafe } = await launchCafe(launch, nearlyClosingTime());
  await expect(cafe.paused).toContainText('1,600 points at 2:57 pm');
  await page.getByRole('tabpanel').click({ position: { x: 20, y: 200 } });
  await page.keyboard.press('Escape');
  await expect(cafe.paused).toBeHidden();
});

test('a paused café asks for no steps and paints nothing', async ({ launch }) => {
  const { app, page, cafe } = await launchCafe(launch, coffeeOrder());
  await cafe.resume();
  await page.keyboard.press('Escape');
  await expect(cafe.paused).toBeVisible();
  const countsOverTwoTicks = () =>
    page.evaluate(() => {
      const counts = { views: 0, frames: 0, paints: 0 };
      const request = window.requestAnimationFrame.bind(window);
      window.requestAnimationFrame = (draw) => ((counts.frames += 1), request(draw));
      CanvasRenderingContext2D.prototype.clearRect = () => void (counts.paints += 1);
      return new Promise((resolve) =>
        window.bridge.onUpdate(() => ++counts.views === 2 && resolve({ ...counts })),
      );
    });
  await expect.poll(countsOverTwoTicks).toEqual({ views: 2, frames: 0, paints: 0 });

  await app.button('Abandon shift').click();
  await app.button('Yes, abandon it').click();
  await expect(app.button('Play')).toBeFocused();
  await expect(page.getByTestId('coins')).toHaveText('100');
});

test('closing the window, then kill -9, each leave the shift paused where it was', async ({
  launch,
  folder,
}) => {
  const { app, page, cafe } = await launchCafe(launch, coffeeOrder());
  await cafe.resume();
  await cafe.clickDish('coffee');
  await cafe.expectShift({ player: { tray: ['coffee'] } });
  await expect(page.getByRole('application')).toBeFocused();
  await app.closeWindow();
  await app.reopen();
  const reopened = await openCafe(app);
  await expect(reopened.paused).toBeVisible();
  await reopened.expectShift({ player: { tray: ['coffee'] } });

  await reopened.resume();
  await reopened.click(TABLES[1]);
  const saved = () => savedGame(folder).career.cafe.shift;
  await expect.poll(() => saved().tally.score).toBeGreaterThan(0);
  await app.kill();
  const { paused, steps, tally } = saved();
  expect(paused).toBe(false);

  const restarted = await openCafe(await launch());
  await expect(restarted.paused).toBeVisible();
  await expect(restarted.score).toHaveText(String(tally.score));
  await restarted.expectShift({ steps });
  await restarted.resume();
  await expect.poll(async () => (await restarted.shift()).steps).toBeGreaterThan(steps);
});
