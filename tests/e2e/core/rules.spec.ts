import { Amount } from '../../../shared/basics/amount';
import { SECOND } from '../../../shared/basics/time';
import { savedGame } from '../support/saves';
import { expect, test } from '../support/test';

/** Puts a bakery in whichever rule set is being played. */
function withBakery(playing, { donuts = 0, ...counts } = {}) {
  return (game) => {
    game.playing = playing;
    Object.assign(playing === 'classic' ? game.classic : game.career.kitchen.branch.run.core, {
      donuts: new Amount(donuts),
      ...counts,
    });
  };
}

async function expectShown({ page }, values) {
  for (const [id, text] of Object.entries(values)) await expect(page.getByTestId(id)).toHaveText(text);
}

async function makeDonuts(app, clicks) {
  await app.button('Make a donut').focus();
  for (let click = 0; click < clicks; click++) await app.page.keyboard.press('Enter');
}

for (const playing of ['career', 'classic']) {
  test.describe(playing, () => {
    test('Multipliers come alive at 10 donuts, and compound', async ({ launch }) => {
      const app = await launch(playing === 'career' ? {} : { seed: withBakery(playing) });
      const buy = app.button('Buy Donut Multiplier');
      await app.button('Make a donut').click({ clickCount: 9 });
      await expectShown(app, { 'donut-count': '9', 'click-value': '1', 'multiplier-cost': '10' });
      await expect(buy).toBeDisabled();
      await buy.click({ force: true });
      await makeDonuts(app, 1);
      await expectShown(app, { 'donut-count': '10', 'multiplier-count': '0' });
      await expect(buy).toBeEnabled();

      await buy.click();
      await expectShown(app, { 'donut-count': '0', 'click-value': '1.2', 'multiplier-cost': '11' });
      await makeDonuts(app, 10);
      await expectShown(app, { 'donut-count': '12' });
      await buy.click();
      await makeDonuts(app, 8);
      await buy.click();
      await expectShown(app, { 'multiplier-count': '3', 'click-value': '1.728', 'multiplier-cost': '13' });
    });

    test('Auto Clickers cost 100, 110, 121 and 133, and exactly 110 buys the second', async ({ launch }) => {
      const app = await launch({ seed: withBakery(playing, { donuts: 209 }) });
      const buy = app.button('Buy Auto Clicker');
      await expectShown(app, { 'auto-clicker-cost': '100' });
      await buy.click();
      await expectShown(app, { 'donut-count': '109', 'auto-clicker-cost': '110' });
      await expect(buy).toBeDisabled();
      await app.moveClock(SECOND);
      await expectShown(app, { 'donut-count': '110' });
      await buy.click();
      await expectShown(app, { 'donut-count': '0', 'auto-clicker-count': '2', 'auto-clicker-cost': '121' });
      await app.moveClock(60.5 * SECOND);
      await buy.click();
      await expectShown(app, { 'donut-count': '0', 'auto-clicker-count': '3', 'auto-clicker-cost': '133' });
    });

    test('a restart keeps everything, and reset clears it without a reload', async ({ launch }) => {
      const first = await launch({ seed: withBakery(playing, { donuts: 150 }) });
      await first.button('Buy Auto Clicker').click();
      await first.button('Buy Donut Multiplier').click();
      await makeDonuts(first, 5);
      const kept = {
        'donut-count': '46',
        'auto-clicker-count': '1',
        'multiplier-count': '1',
        'click-value': '1.2',
      };
      await expectShown(first, kept);
      await first.quit();

      const app = await launch();
      await app.page.evaluate(() => (globalThis.samePage = true));
      await app.button('Reset game').click();
      await app.button('Cancel').click();
      await expectShown(app, kept);
      await app.button('Reset game').click();
      await expect(app.page.getByRole('dialog')).toContainText(
        playing === 'career' ? /Café.*Town/ : /Classic donuts/,
      );
      await app.button('Yes, reset').click();
      await expectShown(app, {
        'donut-count': '0',
        'click-value': '1',
        'auto-clicker-count': '0',
        'auto-clicker-cost': '100',
        'multiplier-count': '0',
        'multiplier-cost': '10',
      });
      expect(await app.page.evaluate(() => globalThis.samePage)).toBe(true);
    });

    test('5,000 Multipliers are shown, saved and loaded as a proper number', async ({ launch, folder }) => {
      const first = await launch({ seed: withBakery(playing, { multipliers: 5000 }) });
      await makeDonuts(first, 1);
      const shown = { 'donut-count': '8.058e395', 'multiplier-count': '5,000' };
      await expectShown(first, shown);
      await first.quit();
      const { classic, career } = savedGame(folder);
      const { donuts } = playing === 'classic' ? classic : career.kitchen.branch.run.core;
      expect(donuts.div(new Amount(1.2).pow(5000)).minus(1).abs().toNumber()).toBeLessThan(1e-30);
      await expectShown(await launch(), shown);
    });
  });
}

test('switching between Career and Classic loses neither, and both keep earning', async ({ launch }) => {
  const app = await launch({
    seed(game) {
      withBakery('classic', { donuts: 7, autoClickers: 1 })(game);
      withBakery('career', { donuts: 500, autoClickers: 2 })(game);
    },
  });
  async function switchTo(rules) {
    await app.button('Settings').click();
    await app.page.getByRole('radio', { name: rules }).check();
    await app.page.keyboard.press('Escape');
  }
  await app.goTo('Town');
  await switchTo('Classic');
  await app.moveClock(10 * SECOND);
  await expectShown(app, { 'donut-count': '17' });
  await expect(app.page.getByRole('tab', { name: 'Town' })).toBeHidden();
  await switchTo('Career');
  await expectShown(app, { 'donut-count': '520', coins: '100', level: '1' });
});
