import { savedGame } from '../support/saves';
import { expect, expectAccessible, test } from '../support/test';
import { launchCafe, nearlyClosingTime, openCafe } from './cafe-page';

test('a shift played to 3:00 pm pays once, even across a crash', async ({ launch, folder }) => {
  const { app, page } = await launchCafe(launch, nearlyClosingTime());
  await expect(page.getByTestId('cafe-clock')).toHaveText('2:57 pm');
  await expect(page.getByTestId('coins')).toHaveText('100');
  await app.button('Resume').click();

  const receipt = page.getByRole('region', { name: 'End of the shift' });
  await expect(receipt).toContainText('1,600 points');
  await expect(receipt.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  await expect(receipt.getByRole('definition')).toHaveText(['160', '9', '169']);
  await expect(page.getByTestId('cafe-clock')).toHaveText('3:00 pm');
  await expect(page.getByTestId('coins')).toHaveText('269');
  await expect.poll(() => savedGame(folder).career.cafe.shift).toBeNull();
  await expect(receipt).toBeFocused();
  await page.keyboard.press('Space');
  await expectAccessible(page);
  await expect(receipt).toBeVisible();
  await app.kill();

  const again = await launch();
  await openCafe(again);
  await again.button('Back to the menu').click();
  await expect(again.page.getByRole('heading', { name: 'Day 2: Cupcake' })).toBeVisible();
  await expect(again.page.getByTestId('coins')).toHaveText('269');
});

test('a click meant for a table does not press the receipt that lands on it', async ({ launch }) => {
  const { app, page, cafe } = await launchCafe(launch, nearlyClosingTime());
  await page.evaluate(() => {
    const button = document.querySelector('.receipt__onward');
    new MutationObserver(() => {
      const { x, y, width, height } = button.getBoundingClientRect();
      window.clickableAtOnce ??= document.elementFromPoint(x + width / 2, y + height / 2) === button;
    }).observe(button.closest('[hidden]'), { attributeFilter: ['hidden'] });
  });
  await app.button('Resume').click();
  await app.button('Start day 2').click();
  await cafe.expectShift({ day: 2 });
  expect(await page.evaluate(() => window.clickableAtOnce)).toBe(false);
});
