import { expect, test } from '../support/test';
import { settle, TOURS } from './tour';

test('each place is alive when left alone, and reduced motion stills it', async ({ launch }) => {
  const game = TOURS['a finished shift'].game();
  game.career.cafe.receipt = null;
  const app = await launch({ game });
  const { page } = app;
  const look = async () => (await page.screenshot({ caret: 'initial' })).toString('base64');

  for (const place of ['Kitchen', 'Town']) {
    await app.goTo(place);
    await app.ticks(2);
    const first = await look();
    await expect.poll(look, { intervals: [200] }).not.toBe(first);
  }

  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const place of ['Kitchen', 'Café', 'Town']) {
    await app.goTo(place);
    await settle(page);
    // Pictures are painted a moment after a place arrives, so it is given until it has come to rest.
    await expect(async () => {
      const first = await look();
      for (let glance = 0; glance < 2; glance++) {
        await app.ticks(1);
        expect((await look()) === first, `${place} is still`).toBe(true);
      }
    }).toPass({ timeout: 30_000 });
  }

  await app.goTo('Kitchen');
  await page.evaluate(() => {
    window.moved = [];
    const watch = () => (window.moved.push(...document.getAnimations()), requestAnimationFrame(watch));
    watch();
  });
  await app.button('Make a donut').click();
  await app.button('Catch the golden donut').first().click();
  await app.ticks(2);
  expect(await page.evaluate(() => window.moved.length)).toBe(0);
});
