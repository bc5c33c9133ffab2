import { Amount } from '../../../shared/basics/amount';
import { SECOND } from '../../../shared/basics/time';
import { lateKitchen } from '../../balance/late-kitchen';
import { openCafe } from '../cafe/cafe-page';
import { expect, test } from '../support/test';

const HEADER = ['Fred the Baker', 'Inspiration', 'Developer'];
const SECTIONS = [
  ['Donuts', 'Make a donut', 'donut-count', 'click-value'],
  ['Auto Clickers', 'Buy Auto Clicker', 'auto-clicker-count', 'auto-clicker-cost'],
  ['Donut Multipliers', 'Buy Donut Multiplier', 'multiplier-count', 'multiplier-cost'],
];
const JUST_A_NUMBER = /^[\d,.]+( [a-z]+illion)?$/;

// Playwright fails a locator that finds two elements, so each of these also shows that its name is unique.
for (const [stage, seed] of Object.entries({
  new: undefined,
  late: ({ career }) => (career.kitchen = lateKitchen()),
})) {
  test(`a ${stage} game has its header, its three sections, and one element for each public name`, async ({
    launch,
  }) => {
    const app = await launch({ seed });
    const { page } = app;
    const named = (role, name) => page.getByRole(role, { name: new RegExp(`^${name}`) });
    await expect(page.getByRole('banner').getByRole('navigation').getByRole('button')).toHaveText(HEADER);
    for (const name of [...HEADER, 'Settings', 'Reset game']) await expect(app.button(name)).toBeInViewport();
    for (const name of ['Kitchen', 'Café', 'Town']) await expect(named('tab', name)).toBeInViewport();
    for (const [name, button, ...values] of SECTIONS) {
      const section = page.getByRole('main').getByRole('region', { name, exact: true });
      await expect(app.button(button)).toBeVisible();
      await expect(section.locator(app.button(button))).toBeVisible();
      for (const id of values) await expect(section.getByTestId(id)).toHaveText(JUST_A_NUMBER);
    }

    await app.button('Settings').click();
    await expect(named('radio', 'Career')).toBeChecked();
    await expect(named('radio', 'Classic')).not.toBeChecked();
    await page.keyboard.press('Escape');

    await app.goTo('Town');
    await expect(page.getByTestId('prestige')).toHaveText(JUST_A_NUMBER);
    await app.goTo('Café');
    for (const name of ['Play', 'Options', 'Quit']) await expect(app.button(name)).toBeInViewport();
    await app.button('Play').click();
    await expect(page.getByTestId('cafe-clock')).toHaveText(/^8:\d\d am$/);
    await expect(page.getByTestId('cafe-score')).toBeInViewport();
    for (const id of ['cafe-score', 'coins', 'level', 'donut-count']) {
      await expect(page.getByTestId(id)).toHaveText(JUST_A_NUMBER);
    }
  });
}

test('the Kitchen keeps baking during a shift', async ({ launch }) => {
  const app = await launch({
    seed: ({ career }) =>
      Object.assign(career.kitchen.branch.run.core, { donuts: new Amount(1), autoClickers: 7 }),
  });
  const cafe = await openCafe(app);
  await app.button('Play').click();
  await cafe.expectShift({ paused: false });
  await app.moveClock(10 * SECOND);
  await expect(app.page.getByRole('banner').getByText('71', { exact: true })).toBeVisible();
  await cafe.expectShift({ paused: false });
});
