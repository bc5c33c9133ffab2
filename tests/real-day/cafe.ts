import { STEPS_PER_SECOND } from '../../shared/cafe/content/timing';
import { CAREFUL, CASUAL } from '../balance/cafe/players';
import { openCafe } from '../e2e/cafe/cafe-page';
import { hireWaiter } from '../e2e/cafe/waiter';
import { answered } from '../e2e/support/answers';
import { click, makeMoves } from './screen';

/** The waiter is as quick as a careful player, and a casual one takes this much longer over each click. */
const DAWDLE_STEPS = Math.round((CASUAL.reaction - CAREFUL.reaction) * STEPS_PER_SECOND);

/** Works one shift by mouse: the week's next once there are weeks, and until then the day that Play offers. */
export async function visitCafe(app) {
  const { page } = app;
  const cafe = await openCafe(app);
  await answered(page);
  const hasWeeks = await app.button('Weeks').isVisible();
  if (hasWeeks) await goToNextDay(app);

  await page.evaluate('window.frameClock = { requestAnimationFrame, cancelAnimationFrame }; null');
  const waiter = await hireWaiter(page, cafe);
  await app.button(hasWeeks ? 'Work \\w+ yourself' : 'Play').click();
  await cafe.floor.and(page.locator(':focus')).waitFor();
  const coins = () => page.evaluate('drawn.totals.career.coins');
  const coinsBefore = await coins();
  const { menu } = await waiter.work(() => waiter.pass(DAWDLE_STEPS).then(() => false));
  console.log(`  The shift: ${menu.receipt.stars} of 3 stars, ${(await coins()) - coinsBefore} coins`);
  // The waiter has held the page's frames, and the Town needs them back.
  await page.evaluate('void Object.assign(window, frameClock)');
  await waiter.pass(0);
  await app.button('Close the receipt').click();
  await makeMoves(page, [['dialog:modal', () => page.keyboard.press('Escape')]]);
}

async function goToNextDay(app) {
  await app.button('Weeks').click();
  await makeMoves(app.page, [
    ['.weekend__read', click],
    ['.paper__onward', click],
    ['.planning__begin', click],
    ['.twist-card', () => takeBestCard(app.page)],
  ]);
}

/** The card on which the manager would earn most. */
async function takeBestCard(page) {
  const stars = await page
    .locator('.twist-card__stars')
    .evaluateAll((all) => all.map((each) => parseInt(each.ariaLabel)));
  await page
    .locator('.twist-card__take')
    .nth(stars.indexOf(Math.max(...stars)))
    .click();
}
