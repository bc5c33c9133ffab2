import { bestOf } from '../../shared/basics/lists';
import { allLots, distance, findAt } from '../../shared/town/lots';
import { lotName } from '../../shared/town/words/lots';
import { answered } from '../e2e/support/answers';

/** Builds one of anything new that it can afford, takes on a worker, and seats them as the Town advises. */
export async function visitTown(app) {
  const { page } = app;
  await app.goTo('Town');
  await build(app);

  await page.keyboard.press('w');
  await answered(page);
  const hire = page.getByRole('button', { name: /^Hire for/, disabled: false }).first();
  if (await hire.isVisible()) await hire.click();
  await answered(page);
  const seat = page.locator('.workers__seating .button--good').filter({ visible: true });
  if (await seat.isEnabled()) await seat.click();
  await answered(page);
  await page.keyboard.press('Escape');
}

/** On the free lot that has most neighbours. */
async function build(app) {
  const { page } = app;
  await page.keyboard.press('b');
  await page.locator('.shop-card').first().waitFor();
  const { buildings, mapSize } = await page.evaluate('drawn.screen.view');
  const lot = bestOf(
    allLots(mapSize).filter((each) => !findAt(buildings, each)),
    (each) => buildings.filter((building) => distance(building, each) === 1).length,
  );
  const novelty = page.locator('.shop-card--ready:has(.shop-card__owned[hidden]) .shop-card__choose').first();
  if (!lot || !(await novelty.isVisible())) return page.keyboard.press('Escape');

  await novelty.click();
  // By keys, since a roof may hide the lot from the pointer.
  const focused = await page.locator('[role=gridcell]:focus').getAttribute('aria-label');
  const from = allLots(mapSize).find((each) => focused.startsWith(`${lotName(each)},`))!;
  const keys = [
    ...Array(Math.abs(lot.x - from.x)).fill(lot.x < from.x ? 'ArrowLeft' : 'ArrowRight'),
    ...Array(Math.abs(lot.y - from.y)).fill(lot.y < from.y ? 'ArrowUp' : 'ArrowDown'),
  ];
  for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
  await app.button('Confirm').click();
  await answered(page);
  const putToWork = app.button('Put .+ to work').first();
  if (await putToWork.isVisible()) await putToWork.click();
}
