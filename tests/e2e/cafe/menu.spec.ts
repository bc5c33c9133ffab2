import { Amount } from '../../../shared/basics/amount';
import { HOUR } from '../../../shared/basics/time';
import { expect, expectAccessible, test } from '../support/test';
import { listenToAnnouncements, openCafe } from './cafe-page';

test('the menu leads to Options and How to play, back a step at a time, to the Kitchen and to a shift', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const cafe = await openCafe(app);
  const dialog = (name) => page.getByRole('dialog', { name });
  await expectAccessible(page);

  await app.button('Options').click();
  await expect(dialog('Café options').getByRole('slider')).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Relaxed mode' }).check();
  await expectAccessible(page);
  await dialog('Café options').getByRole('button', { name: 'How to play' }).click();
  await expectAccessible(page);
  await dialog('How to play').getByRole('button', { name: 'Close' }).click();
  await expect(dialog('How to play')).toBeHidden();
  await dialog('Café options').getByRole('button', { name: 'Close' }).click();
  await expect(app.button('Options')).toBeFocused();

  await app.button('Quit').click();
  await expect(page.getByRole('tabpanel', { name: 'Kitchen' })).toBeVisible();
  await app.goTo('Café');
  // The sign is gone in 3 s, so the page itself looks out for it.
  await page.evaluate(() => {
    const sign = document.querySelector('.open-sign');
    new MutationObserver(() => (window.signRead ||= sign.checkVisibility() && sign.innerText)).observe(sign, {
      attributeFilter: ['hidden'],
    });
  });
  await app.button('Play').press('Enter');
  await expect.poll(() => page.evaluate(() => window.signRead)).toMatch(/^OPEN\s+8:00 am to 3:00 pm/);
  await expect(cafe.floor).toBeFocused();
  await expect(page.getByText('OPEN', { exact: true })).toBeHidden();
  await expect(page.getByTestId('cafe-clock')).not.toHaveText('8:00 am');
  await expect(page.getByText('Day 1, relaxed')).toBeVisible();
  await expectAccessible(page);
});

test('coins buy a tray, an outfit and furniture, donuts hire the manager, and any open day can be played', async ({
  launch,
}) => {
  const app = await launch({
    seed({ career }) {
      career.coins = 600;
      career.kitchen.branch.run.core.donuts = new Amount(25_000);
      career.cafe.bestScores = Array(7).fill(3000);
    },
  });
  const { page } = app;
  await page.emulateMedia({ colorScheme: 'dark' });
  const cafe = await openCafe(app);
  const heard = await listenToAnnouncements(page);

  await app.button('Shop').click();
  await app.button('Double tray').click();
  await app.button('Diner mint').click();
  await expect(app.button('Diner mint: Wearing')).toBeFocused();
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Furniture' }).click();
  await app.button('Bunting').click();
  await expect(app.button('Bunting: Yours')).toBeVisible();
  await expect(app.button('Cheese plant')).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('coins')).toHaveText('30');

  await app.button('Hire manager').click();
  await expect.poll(heard).toEqual(expect.arrayContaining(['Bought Diner mint', 'Marzipan is hired']));
  await expect(page.getByText('150 coins and a Town round in 30 min')).toBeVisible();
  await expectAccessible(page);
  await app.moveClock(HOUR);
  await expect(page.getByTestId('coins')).toHaveText('330');

  await expect(page.getByText('Orders have outgrown your tray.')).toBeVisible();
  await expect(app.button('Day 9')).toBeDisabled();
  await app.button('Earlier days').click();
  await app.button('Day 3').click();
  await app.button('Play').click();
  await cafe.expectShift({ day: 3 });
});
