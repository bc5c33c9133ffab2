import { HOUR } from '../../../shared/basics/time';
import { GOODS } from '../../../shared/branches/content/goods';
import { HEIRLOOMS } from '../../../shared/branches/content/heirlooms';
import { LINE } from '../../../shared/branches/content/stations';
import { answered } from '../support/answers';
import { savedGame } from '../support/saves';
import { expect, test } from '../support/test';
import { moonWith, viewOf } from './twist-games';

async function openErrand(app, errand) {
  await app.button('Ready').click();
  await app.page.getByRole('region', { name: 'Ready for you' }).getByRole('button', { name: errand }).click();
  await expect(app.page.locator('.briefing')).toBeVisible();
}

/** The second click comes after the game has answered the first, when something new lies under the pointer. */
async function doubleClickSlowly({ page }, control) {
  await control.click();
  await answered(page);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await answered(page);
}

async function savedTwists(app) {
  await app.quit();
  return savedGame(app.folder).career.branches.here.twists;
}

test('a ship is sent and comes home, and the stair is arranged by drag, click and key', async ({
  launch,
}) => {
  const game = moonWith('ships', 'stair');
  const { board, freeBerths } = viewOf(game, 'ships');
  const [order] = board;
  const app = await launch({ game });
  const { page } = app;

  await openErrand(app, 'A berth is empty');
  await doubleClickSlowly(app, app.button('Send for').first());
  await expect(page.locator('.berth--free')).toHaveCount(freeBerths - 1);
  await expect(page.locator('.berth').first()).toContainText(`of ${GOODS[order.good].name.source}`);
  await app.moveClock(order.hours * HOUR);
  await expect(page.locator('.warehouse__bay', { hasText: GOODS[order.good].name.source })).toContainText(
    `${order.crates} of ${GOODS[order.good].most}`,
  );
  for (let free = freeBerths; free > 0; free--) {
    await expect(page.locator('.berth--free')).toHaveCount(free);
    await page.keyboard.press('2');
  }
  await expect(app.button('Send for').first()).toBeDisabled();
  await page.keyboard.press('Escape');

  await openErrand(app, 'waiting for a place');
  const inHall = (name) => page.getByRole('region', { name: 'The hall' }).getByRole('button', { name });
  await inHall('Deep Fryers').dragTo(app.button('Step 1: empty'));
  await expect(app.button('Step 1: Deep Fryers')).toHaveAttribute('aria-pressed', 'false');
  await inHall('Ring Planets').click();
  await app.button('Step 2: empty').click();
  await inHall('Jam Volcanoes').press('Enter');
  await page.keyboard.press('Escape');
  await expect(inHall('Jam Volcanoes')).toHaveAttribute('aria-pressed', 'false');
  await inHall('Robot Bakers').press('Enter');
  await expect(app.button('Step 2: Ring Planets')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await app.button('Step 3: Robot Bakers').press('Shift+ArrowDown');
  await expect(app.button('Step 2: Robot Bakers')).toBeFocused();
  await app.button('Step 1: Deep Fryers').press('Delete');
  await expect(inHall('Deep Fryers')).toBeVisible();
  await app.button('Put them all on').click();
  await expect(app.button('Step 1: Auto Clickers')).toBeVisible();

  const promised = await page.locator('.verdict__figure').textContent();
  await expect(page.locator('.briefing__factor')).toHaveText('×1');
  await app.button('Confirm').click();
  await expect(app.button('Put back')).toBeDisabled();
  await expect(page.locator('.briefing__factor')).toHaveText(promised);
  const { ships, stair } = await savedTwists(app);
  expect(ships.voyages).toHaveLength(freeBerths);
  expect(stair.steps.slice(0, 4)).toEqual(['autoClicker', 'robot', 'planet', 'fryer']);
});

test('a route is planned and run, and heirlooms are drafted one to a press', async ({ launch }) => {
  const game = moonWith('route', 'heirlooms');
  const { offer, waiting, hooks } = viewOf(game, 'heirlooms');
  const app = await launch({ game });
  const { page } = app;

  await openErrand(app, 'Heirlooms are on offer');
  const hung = page.locator('.hooks__heirloom');
  await doubleClickSlowly(app, page.locator('.heirloom-card').last());
  await expect(hung).toHaveAttribute('alt', HEIRLOOMS[offer.at(-1).id].name.source);
  await page.keyboard.press('p');
  await expect(page.locator('.high-table__count')).toContainText(`${waiting - 2} offers`);
  await page.keyboard.down('1');
  await expect(hung).toHaveCount(2);
  await page.keyboard.down('1');
  await page.keyboard.up('1');
  await page.keyboard.press('ArrowLeft');
  for (let taken = 2; taken < hooks; taken++) {
    await expect(hung).toHaveCount(taken);
    await page.keyboard.press('Enter');
  }
  await expect(page.locator(':focus')).toContainText('Every hook is taken');
  await page.keyboard.press('Escape');

  await openErrand(app, 'waiting for a route');
  const stops = page.locator('.ticket__name');
  await app.button('Jam Junction').click();
  await app.button('Flour Mills').click();
  await expect(stops).toHaveCount(2);
  await expect(app.button('Confirm')).toBeDisabled();
  await app.button('Treacle Spa').click();
  await app.button('Meringue Summit').press('Enter');
  await app.button('Call earlier at Meringue Summit').press('Enter');
  await app.button('Do not call at Flour Mills').press('Enter');
  await expect(stops).toHaveText(['Jam Junction', 'Meringue Summit', 'Treacle Spa']);
  await stops.last().dragTo(stops.first());
  await expect(stops).toHaveText(['Treacle Spa', 'Jam Junction', 'Meringue Summit']);

  const promised = await page.locator('.verdict__figure').last().textContent();
  await app.button('Confirm').click();
  await expect(page.getByAltText('The train is at Treacle Spa.')).toBeVisible();
  await expect(page.locator('.briefing__factor')).toHaveText(promised);
  await app.moveClock(LINE.call + 1);
  await expect(page.getByAltText('The train is on its way to Jam Junction.')).toBeVisible();
  await expect(page.locator('.ticket').first()).toContainText('Aboard');
  const { route, heirlooms } = await savedTwists(app);
  expect(route.stops).toEqual(['spa', 'junction', 'summit']);
  expect(heirlooms.answered).toBe(hooks + 1);
});
