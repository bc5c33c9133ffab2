import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { prestigeForLevel } from '../../../shared/town/levels';
import { allLots } from '../../../shared/town/lots';
import { expect, test } from '../support/test';
import { launchTown } from './town-page';

test('a card has its picture and description, and its preview covers its area and ends in a green check mark', async ({
  launch,
}) => {
  const { app, page, card, lot, check, preview } = await launchTown(launch);
  await app.button('Buy').click();
  await expect(card('Garage')).toContainText(BUILDINGS.garage.description.source);
  const picture = card('Garage').locator('.shop-card__picture');
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0);

  await app.button('Choose Garage').click();
  await lot('E4').click();
  const area = page.locator('.town-map__range');
  await expect(preview).toContainText('New Garage: E4');
  // The map is drawn at an angle, so a square of lots is as wide as that many of one.
  await expect(async () => {
    const [square, middle] = [await area.boundingBox(), await lot('E4').boundingBox()];
    expect(square.width / middle.width).toBeCloseTo(3, 0);
    expect(Math.abs(square.x + square.width / 2 - middle.x - middle.width / 2)).toBeLessThan(
      middle.width / 4,
    );
  }).toPass();

  const colour = await check.evaluate((button) => getComputedStyle(button).backgroundColor);
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  expect(green).toBeGreaterThan(1.3 * Math.max(red, blue));
});

test('labels that would overlap are left to the panel, until the map is zoomed in', async ({ launch }) => {
  const { app, lot, tags, preview } = await launchTown(launch, ({ career: { town } }) => {
    town.prestige = prestigeForLevel(100);
    town.buildings = allLots(3)
      .filter(({ x, y }) => x !== 1 || y !== 1)
      .map(({ x, y }, index) => ({ id: index + 1, type: 'windmill', x: x + 7, y: y + 7, workers: [] }));
  });
  await app.resize(900, 600);
  await app.button('Buy').click();
  await app.button('Choose Garage').click();
  await lot('I9').press('Enter');
  await expect(preview.getByRole('listitem').filter({ hasText: /^Windmill/ })).toHaveCount(8);
  const gains = tags.filter({ hasText: '+10' });
  await expect(gains).toHaveCount(8);
  await expect(gains.filter({ visible: true })).not.toHaveCount(8);
  await expect(tags.filter({ hasText: 'Makes' })).toBeVisible();

  await app.button('Zoom in').click({ clickCount: 6 });
  await expect(gains.filter({ visible: true })).toHaveCount(8);
});

test('zoomed in, a lot clicked at the edge of the view brings its check mark into sight', async ({
  launch,
}) => {
  const { app, page, check } = await launchTown(
    launch,
    ({ career }) => (career.town.prestige = prestigeForLevel(100)),
  );
  await app.button('Zoom in').click({ clickCount: 6 });
  await app.button('Buy').click();
  await app.button('Choose Garage').click();
  const map = page.locator('.town-map__viewport');
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: width / 2, y: height - 10 } });
  await expect(check).toBeInViewport({ ratio: 0.99 });
});
