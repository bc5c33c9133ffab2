import { BIN, FLOOR, TABLES } from '../../unit/cafe/ordinary-room';
import { expect, test } from '../support/test';
import { coffeeOrder, launchCafe } from './cafe-page';
import { A, B, DOWN, plugInGamepad, START } from './gamepad';

const AT_THE_COFFEE = { inReach: { type: 'counter', dish: 'coffee' } };
const AT_THE_TABLE = { inReach: { type: 'table', table: 1 } };
const SOME_POINTS = /^[1-9]\d+$/;

test('real key presses walk to the counter, pick up, serve and score', async ({ launch }) => {
  const { page, cafe } = await launchCafe(launch, coffeeOrder());
  await expect(cafe.score).toHaveText('0');
  await cafe.resume();

  await page.keyboard.down('ArrowUp');
  await cafe.expectShift({ ...AT_THE_COFFEE, player: { y: FLOOR.top, facing: 'up' } });
  await page.keyboard.up('ArrowUp');
  await page.keyboard.press('Space');
  await cafe.expectShift({ player: { tray: ['coffee'] } });

  await page.keyboard.down('KeyS');
  await cafe.expectShift(AT_THE_TABLE);
  await page.keyboard.up('KeyS');
  await page.keyboard.press('Space');
  await expect(cafe.score).toHaveText(SOME_POINTS);

  // On a French keyboard, the key in A's place types a Q.
  await cafe.floor.dispatchEvent('keydown', { key: 'q', code: 'KeyA' });
  await cafe.expectShift({ player: { facing: 'left', tray: [] } });
});

test('clicks fetch the wrong dish, bin it, fetch the right one and serve it', async ({ launch }) => {
  const { cafe } = await launchCafe(launch, coffeeOrder());
  await cafe.resume();
  await cafe.clickDish('donut');
  await cafe.expectShift({ player: { tray: ['donut'] } });
  await cafe.click({ x: BIN.x, y: 230 });
  await cafe.clickDish('coffee');
  await cafe.click(TABLES[1]);
  await expect(cafe.score).toHaveText(SOME_POINTS);
});

test('a gamepad resumes, serves, pauses and works the panels', async ({ launch }) => {
  const { app, page, cafe } = await launchCafe(launch, coffeeOrder());
  const { tilt, press } = await plugInGamepad(page);

  await press(START);
  await expect(cafe.floor).toBeFocused();
  await tilt(-1);
  await cafe.expectShift(AT_THE_COFFEE);
  await press(A);
  await tilt(0.8);
  await cafe.expectShift(AT_THE_TABLE);
  await tilt(0.1);
  await press(A);
  await expect(cafe.score).toHaveText(SOME_POINTS);
  await cafe.expectShift({ player: { stride: 0 } });

  await press(START);
  await expect(app.button('Resume')).toBeFocused();
  await press(DOWN);
  await press(A);
  await expect(page.getByRole('dialog', { name: 'Café options' })).toBeVisible();
  await press(B);
  await expect(page.getByRole('dialog')).toBeHidden();
});
