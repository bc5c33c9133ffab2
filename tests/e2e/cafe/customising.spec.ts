import { ROOM } from '../../../shared/cafe/content/room';
import { PLAN } from '../../unit/cafe/ordinary-room';
import { expect, test } from '../support/test';
import { openCafe } from './cafe-page';

const PLAYER = [PLAN.start.x - 20, PLAN.start.y - 95, 40, 80];
const MIDDLE_OF_THE_FLOOR = [660, 500, 40, 40];

/** How much of a box of the floor plan is green, in the room and the canvas over it. */
function greenShare(page, box) {
  return page.evaluate(
    ([{ width, height }, area]) => {
      const context = new OffscreenCanvas(width, height).getContext('2d');
      for (const layer of document.querySelectorAll('.cafe__room, .cafe__floor')) {
        if (layer.width > 0) context.drawImage(layer, 0, 0, width, height);
      }
      const { data } = context.getImageData(...area);
      const green = data.filter((red, index) => index % 4 === 0 && data[index + 1] > red + 20);
      return green.length / (data.length / 4);
    },
    [ROOM, box],
  );
}

test('a frog suit and a green rug, once bought, are seen during a shift', async ({ launch }) => {
  const app = await launch({ seed: ({ career }) => (career.coins = 30_000) });
  const { page } = app;
  const cafe = await openCafe(app);
  await app.button('Play').click();
  await expect(cafe.floor).toBeFocused();
  for (const box of [PLAYER, MIDDLE_OF_THE_FLOOR])
    await expect.poll(() => greenShare(page, box)).toBeLessThan(0.2);
  for (const name of ['Pause', 'Abandon shift', 'Yes, abandon it', 'Shop', 'Frog suit'])
    await app.button(name).click();
  await page.getByRole('tab', { name: 'Furniture' }).click();
  for (const name of ['Braided rug', 'Close', 'Play']) await app.button(name).click();

  await expect(cafe.floor).toBeFocused();
  for (const box of [PLAYER, MIDDLE_OF_THE_FLOOR])
    await expect.poll(() => greenShare(page, box)).toBeGreaterThan(0.2);
});
