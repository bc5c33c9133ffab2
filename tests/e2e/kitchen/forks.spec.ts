import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { doubleClick } from '../input/hands';
import { expect, expectAccessible, test } from '../support/test';
import { findLayoutFaults } from '../whole-game/layout-faults';
import { kitchenWith } from './kitchens';

test('B lays out both sides of a fork, and only a choice buys one', async ({ launch }) => {
  // Everything else worth having is owned, or far dearer.
  const app = await launch({
    seed: kitchenWith({
      donuts: 1e9,
      ovenLevel: 3,
      multipliers: 40,
      autoClickers: 200,
      machines: { fryer: 100, glazer: 70, conveyor: 40 },
      upgrades: UPGRADES.filter(({ rival }) => !rival).map(({ id }) => id),
    }),
  });
  const { page } = app;
  const [tile, dialog] = [app.button('Choose Sleeves Up or Feet Up'), page.getByRole('dialog')];
  await expect(tile).toHaveAccessibleName(/Best buy$/);
  await page.keyboard.press('u');
  await page.keyboard.press('b');
  await expect(dialog.getByRole('listitem')).toHaveText([/Sleeves Up.*Each click/s, /Feet Up.*10% more/s]);
  await expectAccessible(page);
  await page.keyboard.press('b');
  await page.keyboard.press('Enter');
  await expect(dialog).toHaveCount(0);
  await expect(page.getByTestId('donut-count')).toHaveText('1.000 billion');

  await doubleClick(tile);
  await page.keyboard.press('Shift+Tab');
  await expect(app.button('Buy Feet Up')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(tile).toHaveCount(0);
  await expect(page.getByTestId('donut-count')).toHaveText('910.0 million');
});

test('in the smallest window, each focused tile is in full view, and every fork fits', async ({ launch }) => {
  const app = await launch({ seed: kitchenWith({ donuts: 1e15, ovenLevel: 9, machines: { fryer: 50 } }) });
  const { page } = app;
  await app.resize(900, 600);
  await app.button('Buy all').focus();
  for (const tile of await page.locator('.upgrades__tray button').all()) {
    await page.keyboard.press('Tab');
    await expect(tile).toBeFocused();
    await expect(tile).toBeInViewport({ ratio: 0.99 });
  }

  await expect(app.button('Choose')).toHaveCount(3);
  for (const tile of await app.button('Choose').all()) {
    await tile.press('Enter');
    await expect(app.button('Decide later')).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator('.fork-card').first()).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(findLayoutFaults)).toEqual([]);
    await page.keyboard.press('Escape');
  }
});
