import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { expect, test } from '../support/test';
import { launchTown } from './town-page';

test('a card has its picture and description, and its preview covers its area and ends in a green check mark', async ({
  launch,
}) => {
  const { app, page, card, lot, check } = await launchTown(launch);
  await app.button('Buy').click();
  await expect(card('Garage')).toContainText(BUILDINGS.garage.description);
  const picture = card('Garage').locator('.shop-card__picture');
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await app.button('Choose Garage').click();
  await lot('E4').click();
  const area = page.locator('.town-map__range');
  await expect(area).toBeVisible();
  // The map is drawn at an angle, so a square of lots is as wide as that many of one.
  const [square, middle] = [await area.boundingBox(), await lot('E4').boundingBox()];
  expect(square.width / middle.width).toBeCloseTo(3, 0);
  expect(Math.abs(square.x + square.width / 2 - middle.x - middle.width / 2)).toBeLessThan(middle.width / 4);

  const colour = await check.evaluate((button) => getComputedStyle(button).backgroundColor);
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  expect(green).toBeGreaterThan(1.3 * Math.max(red, blue));
});
