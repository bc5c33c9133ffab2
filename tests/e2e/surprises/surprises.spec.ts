import { HOUR, SECOND } from '../../../shared/basics/time';
import { meet } from '../../../shared/game/introductions';
import { kitchenWith } from '../kitchen/kitchens';
import { savedGame } from '../support/saves';
import { expect, test } from '../support/test';

test('things are poked by mouse and keyboard in every place, and each find is counted', async ({
  launch,
  folder,
}) => {
  const app = await launch({
    seed: kitchenWith({ donuts: 1e6, autoClickers: 5, timePlayed: HOUR - 20 * SECOND }),
  });
  const { page } = app;
  const found = async () =>
    page.evaluate(
      () =>
        new Promise((resolve) =>
          window.bridge.onUpdate(({ view }) => resolve(JSON.parse(view).scenery.surprises.found)),
        ),
    );

  await expect(page.locator('.bakery .nook')).toBeAttached();
  await expect(app.button('Poke the cat')).toHaveCount(0);
  await app.button('Make a donut').focus();
  await page.keyboard.press('p');
  await expect(app.button('Poke the cat')).toBeFocused();
  await page.keyboard.press('Enter');
  // The words stay in the bubble once it has gone, so a slow machine cannot miss them.
  await expect(page.locator('.bakery .nook__bubble')).toContainText('So many gloves');
  await page.keyboard.press('ArrowLeft');
  await expect(app.button('Read a by-law')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(app.button('Make a donut')).toBeFocused();

  await app.button('Poke the clock').click({ clickCount: 3 });
  await expect.poll(found).toEqual(['opinions', 'right-time', 'cuckoo']);

  await app.moveClock(30 * SECOND);
  await expect(page.locator('.nook__picture--crossing')).toBeAttached();
  await app.button('Knock on the glass').click();
  await expect.poll(found).toContain('greeting');

  await app.goTo('Town');
  await app.button('Wave to the balloon').click();
  await expect.poll(found).toContain('airmail');
  await app.goTo('Café');
  await app.button('Poke the bin').click();
  await expect.poll(found).toContain('raccoon');
  await app.button('Play').click();
  await expect(app.button('Poke the bin')).toBeHidden();

  await app.goTo('Kitchen');
  await app.button('Stats').click();
  await expect(page.getByRole('dialog')).toContainText(/Small surprises found\s*\d+ of 48/);
  await app.quit();
  expect(savedGame(folder).career.achievements).toEqual(
    expect.arrayContaining(['secret-cuckoo', 'secret-greeting']),
  );
});

test('a half-and-half donut waits in the Kitchen and the ready list until a half is taken', async ({
  launch,
}) => {
  const app = await launch({
    seed(game) {
      kitchenWith({ donuts: 1000, autoClickers: 5, splitDonuts: ['dunk-or-nibble'] })(game);
      meet(game.career, 'recipes');
    },
  });
  const waiting = app.button('Choose a half: Dunk or Nibble');
  const dialog = app.page.getByRole('dialog', { name: 'Choose a half' });
  await waiting.click();
  await expect(dialog).toContainText('100 donuts.');
  await app.button('Decide later').click();
  await expect(dialog).toBeHidden();

  await app.button('Ready').click();
  await app.button('A half-and-half donut').click();
  await app.button('Take this half: Dunk').click();
  await expect(app.page.getByTestId('donut-count')).toHaveText('1,100');
  await expect(dialog).toBeHidden();
  await expect(waiting).toBeHidden();
});
