import { coffeeOrder, launchCafe } from '../cafe/cafe-page';
import { kitchenWith } from '../kitchen/kitchens';
import { expect, test } from '../support/test';
import { openTown } from '../town/town-page';
import { foreignKeyboard } from './hands';

test('letters work on a Russian layout, and stay where a Latin layout puts them', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const press = await foreignKeyboard(page);
  const count = page.getByTestId('donut-count');
  await press('KeyD', 'в');
  await expect(count).toHaveText('1');
  // On Dvorak, only the second of these is D.
  await press('KeyD', 'e');
  await press('KeyH', 'd');
  await app.ticks(1);
  await expect(count).toHaveText('2');

  const { dialog } = await openTown(app);
  await press('Comma', 'б');
  await press('KeyW', 'ц');
  await expect(dialog('Workers')).toBeVisible();
});

test('the Café is walked by the place of WASD, or else by its letters', async ({ launch }) => {
  const { page, cafe } = await launchCafe(launch, coffeeOrder());
  const press = await foreignKeyboard(page);
  await cafe.resume();
  await press('KeyA', 'ф');
  await cafe.expectShift({ player: { facing: 'left' } });
  await press('KeyH', 'd');
  await cafe.expectShift({ player: { facing: 'right' } });
  await press('KeyA', 'q');
  await cafe.expectShift({ player: { facing: 'left' } });
});

test('shortcuts work with a checkbox focused, and not in a text box', async ({ launch }) => {
  const app = await launch({ seed: kitchenWith({ sprinkles: 1000, perks: ['shopping-list'] }) });
  const { page } = app;
  await page.getByRole('switch').focus();
  await page.keyboard.press('d');
  await expect(page.getByTestId('donut-count')).not.toHaveText('0');
  await page.keyboard.press('3');
  await expect(page.getByRole('tabpanel', { name: 'Town' })).toBeVisible();

  await page.locator('.town-map__sign').click();
  await page.getByRole('textbox').fill('');
  await page.keyboard.type('b1?');
  await expect(page.getByRole('textbox')).toHaveValue('b1?');
  await expect(page.getByRole('dialog')).toHaveCount(1);
});
