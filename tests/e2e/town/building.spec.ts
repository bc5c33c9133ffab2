import { allLots } from '../../../shared/town/lots';
import { fullTown } from '../../balance/town/full-town';
import { expect, expectAccessible, test } from '../support/test';
import { launchTown, smallTown } from './town-page';

test('dragging a card out previews the lot on its neighbours, and cancelling costs nothing', async ({
  launch,
}) => {
  const { app, page, lot, card, drag, coins, check, preview, tags, expectLot } = await launchTown(launch);
  await app.button('Buy').click();
  await drag(card('Office').getByRole('heading'), lot('F6'));
  await expect(preview).toContainText(
    /New Office: F6.*While it is un-manned:\s*\+0 prestige.*Once a beginner.*\+30 prestige a round/s,
  );
  await expect(check).toBeVisible();

  // Beside the Garage, each gives the other 10.
  await drag(lot('F6'), lot('D3'));
  await expect(preview).toContainText(/\+50 prestige a round.*Garage C3\s*20\s*30/s);
  await expect(tags).toHaveText(['+10', 'Makes 0 Once manned: 40']);
  await expectAccessible(page);

  await lot('C3').click();
  await expect(preview).toContainText(/Office in place of the Garage on C3.*stays on.*Coins, in all\s*−450/s);
  await app.button('Cancel').click();
  await expect(coins).toHaveText('1,000');
  await expectLot('D3', 'empty');

  await app.button('Buy').click();
  // So quick a drag that its first move is already off the card.
  await drag(card('Office').getByRole('heading'), lot('D3'), 1);
  await check.click();
  await expect(coins).toHaveText('500');
  await expectLot('D3', 'Office, un-manned, 0 prestige a round');
});

test('a building is bought, moved and sold by keyboard alone', async ({ launch }) => {
  const { app, page, lot, coins, check, building, expectLot } = await launchTown(launch);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('b');
  await expect(app.button('Choose Office')).toBeFocused();
  await press('ArrowRight', 'Enter');
  await expect(lot('C3')).toBeFocused();
  await press('ArrowRight', 'ArrowDown', 'Enter');
  await expect(check).toBeFocused();
  await press('Enter');
  await expect(coins).toHaveText('750');
  await expectLot('D4', 'Van, un-manned, 0 prestige a round');
  await expect(lot('D4')).toBeFocused();

  await press('m', 'ArrowUp', 'Enter', 'Escape');
  await expect(building).toContainText('Van: D4');
  await press('m', 'ArrowDown', 'Enter', 'Enter');
  await expect(building).toContainText('Van: D5');
  await expectLot('D4', 'empty');

  await press('Delete');
  await expect(app.button('Sell for 125')).toBeFocused();
  await press('Enter');
  await expect(coins).toHaveText('875');
  await expectLot('D5', 'empty');
  await expect(lot('D5')).toBeFocused();
});

test('a building is picked by its roof, dragged to another lot for free, and sold for half its price', async ({
  launch,
}) => {
  const { app, page, lot, drag, coins, check, preview, building, dialog, expectLot } = await launchTown(
    launch,
    (game) => {
      smallTown(game);
      const { town } = game.career;
      town.buildings = [...town.buildings, { id: 2, type: 'skyscraper', x: 1, y: 5, workers: [] }];
    },
  );
  // Its upper floors stand in front of A5.
  await expect(async () => {
    await lot('A5').click();
    await expect(building).toContainText('Skyscraper: B6', { timeout: 500 });
  }).toPass();

  await drag(lot('C3'), lot('E2'));
  await check.click();
  await expectLot('E2', 'Garage, manned, 20 prestige a round');
  await expectLot('C3', 'empty');
  await expect(coins).toHaveText('1,000');
  await expect(building).toContainText(/1 worker at base value 10\s*10.*Prestige \+10 from Garage/s);
  await building.getByText('Prestige', { exact: true }).last().hover();
  await expect(page.getByRole('tooltip')).toContainText('make this much more each round');
  await expectAccessible(page);

  await app.button('Sell').click();
  await expect(preview).toContainText('−20 prestige a round');
  await app.button('Sell for 50').click();
  await expect(coins).toHaveText('1,050');
  await expectLot('E2', 'empty');
  await app.button('Workers').click();
  await expect(dialog('Workers').getByRole('listitem').filter({ hasText: 'on the bench' })).toHaveCount(1);
});

test('the largest town fits a small window, zooms and pans, and its workers can be searched', async ({
  launch,
}) => {
  const { app, page, lot, drag, check, dialog } = await launchTown(
    launch,
    ({ career }) => (career.town = fullTown()),
  );
  await app.resize(900, 600);
  for (const corner of ['A1', 'P1', 'A16', 'P16']) await expect(lot(corner)).toBeInViewport({ ratio: 1 });
  await app.button('Zoom in').click({ clickCount: 3 });
  await expect(lot('A16')).not.toBeInViewport();
  const before = await lot('H8').boundingBox();
  await drag(lot('H8'), lot('I8'));
  await expect.poll(async () => (await lot('H8').boundingBox())?.x).toBeGreaterThan(before.x);
  await expect(check).toBeHidden();
  await app.button('Show the whole town').click();
  await expect(lot('A16')).toBeInViewport({ ratio: 1 });

  await app.button('Workers').click();
  await app.button('Next').click();
  await expect(dialog('Workers')).toContainText(/7 to 12 of \d{3}/);
  await page.getByRole('searchbox', { name: 'Find a worker' }).fill('no such worker');
  await expect(dialog('Workers').getByText('Nobody here.')).toBeVisible();
});

test('a town with no empty lot says how to make room', async ({ launch }) => {
  const { app, dialog, preview } = await launchTown(launch, (game) => {
    smallTown(game);
    game.career.town.buildings = allLots(6).map((lot, index) => ({
      ...lot,
      id: index + 1,
      type: 'garage',
      workers: [],
    }));
  });
  const advice = 'A new building can replace an old one, and level 5 brings more land.';
  await app.button('Buy').click();
  await expect(dialog('Shop')).toContainText(advice);
  await app.button('Choose Van').click();
  await expect(preview).toContainText(advice);
});
