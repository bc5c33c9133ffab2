import { MINUTE } from '../../../shared/basics/time';
import { lateKitchen } from '../../balance/late-kitchen';
import { expect, expectAccessible, test } from '../support/test';
import { kitchenWith } from './kitchens';

test('golden donuts wait to be caught, by pointer or key', async ({ launch }) => {
  const app = await launch({ seed: kitchenWith({ autoClickers: 5 }) });
  const golden = app.button('Catch the golden donut');
  await expect(golden).toHaveCount(0);
  await app.moveClock(40 * MINUTE);
  await expect(golden).toHaveCount(3);
  await expectAccessible(app.page);

  const pressed = app.page.locator('.golden__donut--perch-1');
  await pressed.click();
  await expect(golden).toHaveCount(2);
  await expect(pressed).toHaveCount(0);
  await expect(app.page.locator('.toast', { hasText: '“' })).toBeVisible();
  await app.page.keyboard.press('g');
  await expect(golden).toHaveCount(1);
});

test('a running bonus counts down and goes', async ({ launch }) => {
  const app = await launch({ seed: kitchenWith({ boosts: { 'sugar-rush': 40_000 } }) });
  const bonus = app.page.getByRole('listitem').filter({ hasText: 'Sugar Rush' });
  await expect(bonus).toContainText(/Sugar Rush\s+40 s\s+Everything ×3/);
  await expect(app.page.getByTestId('click-value')).toHaveText('3');
  await app.moveClock(15_000);
  await expect(bonus).toContainText('25 s');
  await app.moveClock(25_000);
  await expect(bonus).toHaveCount(0);
  await expect(app.page.getByTestId('click-value')).toHaveText('1');
});

test('Fred retires after saying what it costs, and his sprinkles buy the auto-buyer', async ({ launch }) => {
  const app = await launch({
    seed: kitchenWith({
      donuts: 777,
      earned: 1e13,
      autoClickers: 30,
      machines: { fryer: 12 },
      upgrades: ['fryer-10'],
    }),
  });
  const dialog = app.page.getByRole('dialog');
  await app.button('Retire').click();
  await expect(dialog).toContainText(
    /Gained.*10 sprinkles.*×2 .*Lost.*12 machines and 1 upgrade.*Kept.*Café/s,
  );
  await expectAccessible(app.page);
  await app.button('Not yet').click();
  await expect(app.button('Retire')).toBeFocused();
  await expect(app.page.getByTestId('donut-count')).toHaveText('777');

  await app.button('Retire').click();
  await app.button('Hand over the Kitchen').click();
  await expect(dialog).toContainText('10 sprinkles to spend');
  await expect(app.page.getByTestId('auto-clicker-count')).toHaveText('0');
  await expectAccessible(app.page);
  await app.button('Buy Shopping List').click();
  await expect(dialog).toContainText('0 sprinkles to spend');
  await expect(app.button('Buy Gold Watch')).toBeDisabled();
  await app.page.keyboard.press('Escape');
  await expect(app.page.getByTestId('click-value')).toHaveText('2');

  await app.button('Retire').click();
  await expect(app.button('Hand over the Kitchen')).toBeDisabled();
});

test('the auto-buyer shops only while its switch is on', async ({ launch }) => {
  const app = await launch({
    seed: kitchenWith({
      donuts: 1000,
      autoClickers: 1,
      sprinkles: 10,
      perks: ['shopping-list'],
      autoBuyerOn: false,
    }),
  });
  await app.moveClock(MINUTE);
  await expect(app.page.getByTestId('donut-count')).toHaveText('1,120');
  await app.page.getByRole('switch', { name: 'Let Fred do the shopping' }).check();
  await app.moveClock(MINUTE);
  await expect(app.page.getByTestId('multiplier-count')).not.toHaveText('0');
});

test('Stats shows totals, a chart and where each bonus comes from', async ({ launch }) => {
  const app = await launch({ seed: ({ career }) => void (career.kitchen = lateKitchen()) });
  const dialog = app.page.getByRole('dialog', { name: 'Stats' });
  await app.button('Stats').click();
  await expect(dialog).toContainText('Clicks650,000');
  await expect(dialog.getByRole('img', { name: /^A chart of production/ }).locator('canvas')).toBeVisible();
  await expect(dialog.getByRole('row', { name: /^Deckchair Everything ×/ })).toBeVisible();
  await expect(dialog.getByRole('img', { name: 'Fresh Oil' })).toBeAttached();
  await expectAccessible(app.page);
  await app.page.keyboard.press('Escape');
  await expect(app.page.locator('.stats')).toHaveCount(0);
});
