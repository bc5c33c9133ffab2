import { HOUR } from '../../../shared/basics/time';
import { careerAt } from '../../balance/recipes/window-stages';
import { expect, expectAccessible, test } from '../support/test';

test('Stats says what the shop window does, and by how much as that changes', async ({ launch }) => {
  const app = await launch({
    seed(game) {
      game.career = careerAt('larder');
      game.career.recipes.window.onShow = ['night-shift', 'sunday-best', 'first-snow'];
      game.career.kitchen.habits.notedAt = game.career.kitchen.timePlayed;
    },
  });
  const dialog = app.page.getByRole('dialog', { name: 'Stats' });
  const nightShift = dialog.getByRole('row', { name: 'Night Shift Everything ×1.14' });
  await app.button('Stats').click();
  await expect(dialog.getByRole('term').filter({ hasText: 'Vanilla set' })).toBeAttached();
  await expect(dialog).toContainText('Customers tip an extra 50%');
  await expect(nightShift).toHaveCount(0);
  await app.moveClock(HOUR);
  await expect(nightShift).toBeAttached();
  await expectAccessible(app.page);
});
