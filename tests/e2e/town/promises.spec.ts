import { prestigeForLevel } from '../../../shared/town/levels';
import { forEachRole } from '../../../shared/town/skills';
import { expect, expectAccessible, test } from '../support/test';
import { launchTown } from './town-page';

/** Two manned Garages side by side make 60. A Van stands un-manned, far off, and two workers are on the bench. */
function unevenTown({ career }) {
  const { town } = career;
  town.prestige = prestigeForLevel(4);
  town.workers = [1, 6, 7, 8].map((id) => ({ id, experience: forEachRole(() => 0) }));
  town.buildings = [
    { id: 1, type: 'garage', x: 2, y: 2, workers: [1] },
    { id: 2, type: 'garage', x: 3, y: 2, workers: [6] },
    { id: 3, type: 'van', x: 0, y: 5, workers: [null] },
  ];
}

test('a swap, a sale and a best assignment each do what they say', async ({ launch }) => {
  const { app, page, lot, drag, check, preview } = await launchTown(launch, unevenTown);
  const rate = page.locator('.level-progress__rate');
  await drag(lot('A6'), lot('D3'));
  await expect(preview.getByRole('heading', { level: 2 })).toHaveText('Swap the Van with the Garage on D3');
  await expect(preview).toContainText(/un-manned:\s*−20 prestige a round.*60\s*40.*The same move, if/s);
  await expectAccessible(page);
  await check.click();
  await expect(rate).toHaveText('+40 each round');

  await lot('A6').press('Enter');
  await app.button('Sell').click();
  await expect(preview).toContainText(/Workers on the bench\s*2\s*3/);
  await app.button('Sell for 50').click();
  await expect(page.locator('.overview__reason')).toContainText('3 workers are on the bench');

  await app.button('Best assignment').click();
  await expect(page.locator('.toast').filter({ hasText: 'a round' })).toContainText(
    '2 workers are on the bench.',
  );
});

test('a tower dragged by its top moves as far as the pointer does', async ({ launch }) => {
  const { page, lot, check, preview, building, expectLot } = await launchTown(
    launch,
    ({ career: { town } }) => {
      town.buildings = [{ id: 1, type: 'skyscraper', x: 3, y: 3, workers: [1] }];
    },
  );
  const middleOf = async (name) => {
    const { x, y, width, height } = await lot(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2, height };
  };
  /** The pointer is over the upper floors of a tower on this lot, in front of the ground of another. */
  const pointAbove = async (name) => {
    const { x, y, height } = await middleOf(name);
    await page.mouse.move(x, y - height, { steps: 4 });
  };
  const dragByTop = async (...names) => {
    await pointAbove(names[0]);
    await page.mouse.down();
    for (const name of names.slice(1)) await pointAbove(name);
    await page.mouse.up();
  };

  await expect(async () => {
    await pointAbove('E4');
    await pointAbove('D4');
    await expect(page.locator('.town-map__tags')).toContainText('Skyscraper', { timeout: 500 });
  }).toPass({ timeout: 20_000 });
  await dragByTop('D4', 'E4', 'D4');
  await expect(building).toContainText('Skyscraper: D4');
  await dragByTop('D4', 'F4');
  await expect(preview).toContainText('Move the Skyscraper: F4');
  await dragByTop('F4', 'C5');
  await expect(preview).toContainText('Move the Skyscraper: C5');
  await check.click();
  await expectLot('D4', 'empty');
  await expect(building).toContainText('Skyscraper: C5');
});

test('no picture is seen before it has a source', async ({ launch }) => {
  const { app, page, dialog } = await launchTown(launch);
  await page.evaluate(() => {
    window.seenBare = new Set();
    const look = () => {
      for (const image of document.querySelectorAll('img:not([src])'))
        if (image.checkVisibility({ opacityProperty: true })) window.seenBare.add(image.className);
    };
    new MutationObserver(look).observe(document.body, { childList: true, attributes: true, subtree: true });
  });
  await app.button('Buy').click();
  await expect(dialog('Shop').getByAltText('Cost in coins:').first()).toHaveAttribute('src');
  await page.keyboard.press('Escape');
  for (const place of ['Café', 'Kitchen']) await app.goTo(place);
  await app.button('Settings').click();
  expect(await page.evaluate(() => [...window.seenBare])).toEqual([]);
});
