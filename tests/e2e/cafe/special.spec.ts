import { stationAt } from '../../../shared/cafe/counter';
import { rulesOf } from '../../../shared/cafe/day-rules';
import { meet } from '../../../shared/game/introductions';
import { COUNTER_TOP } from '../../../renderer/art/cafe/counter';
import { giveRecipes } from '../../unit/cafe/special-game';
import { testShift } from '../../unit/cafe/test-cafe';
import { savedGame } from '../support/saves';
import { expect, test } from '../support/test';
import { listenToAnnouncements, openCafe } from './cafe-page';
import { A, B, RIGHT, plugInGamepad } from './gamepad';

test('a special is chosen by keyboard, and a shift resumes with it after a crash', async ({
  launch,
  folder,
}) => {
  const app = await launch({
    seed({ career }) {
      career.cafe.manager = { worked: 0 };
      giveRecipes(career, ['old-faithful', 'mud-pie'], ['mud-pie']);
      meet(career, 'regulars');
    },
  });
  const { page } = app;
  const cafe = await openCafe(app);
  await app.button('Regulars').press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');

  await app.button('Today’s special').press('Enter');
  const mudPie = page.getByRole('button', { name: /^Mud Pie.*Mr Sterling likes it.*Manager \+10 coins/ });
  await mudPie.press('Enter');
  await expect(mudPie).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Manager' })).toContainText('110 coins');

  await app.button('Play').click();
  await expect(page.getByText('Today’s special: Mud Pie')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(cafe.paused).toBeVisible();
  await expect.poll(() => savedGame(folder).career.cafe.shift?.special).toBe('mud-pie');
  await app.kill();

  const again = await launch();
  const resumed = await openCafe(again);
  await resumed.resume();
  await resumed.click({
    x: stationAt(rulesOf({ day: 1, special: 'mud-pie' }).floorPlan, 0).x,
    y: COUNTER_TOP,
  });
  await resumed.expectShift({ player: { tray: ['mud-pie'] } });
});

test('a customer tips for a special that suits them, and the receipt and the board remember', async ({
  launch,
}) => {
  const { cafe: seeded, shift, until, shiftView } = testShift({ special: 'mud-pie', relaxed: true });
  until(() => shiftView().minute === 14 * 60 + 52);
  shift.customers = [{ ...shift.customers[0], character: 'banker', table: 1, wanted: ['mud-pie'] }];
  Object.assign(shift.player, { x: 750, y: 390, tray: ['mud-pie'] });
  const app = await launch({
    seed({ career }) {
      career.cafe = seeded;
      giveRecipes(career, ['mud-pie']);
    },
  });
  const { page } = app;
  const cafe = await openCafe(app);
  const announced = await listenToAnnouncements(page);
  await cafe.resume();
  await page.keyboard.press('Space');
  await expect.poll(announced).toContain('Mr Sterling likes the special, and tips 7 coins');

  await expect(page.getByRole('region', { name: 'End of the shift' })).toContainText(
    /Tips for the special\s*7/,
  );
  await app.button('Back to the menu').click();
  const { press } = await plugInGamepad(page);
  await expect(app.button('Play')).toBeFocused();
  for (const button of [RIGHT, RIGHT, RIGHT, RIGHT, A]) await press(button);
  await expect(page.getByRole('img', { name: /^(Likes|Dislikes) [A-Z]/ })).toHaveAccessibleName(
    'Likes Cocoa',
  );
  await press(B);
  await expect(app.button('Today’s special')).toBeFocused();
});
