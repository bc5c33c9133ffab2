/** A simulated player works a whole week in the real game, and leaves screenshots of it in a folder. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { FLOOR_PLAN_IDS, FLOOR_PLANS } from '../../shared/cafe/content/floor-plans';
import { FURNITURE_IDS } from '../../shared/cafe/content/shop';
import { TOP_TIER } from '../../shared/cafe/content/tiers';
import { LARGEST_TRAY } from '../../shared/cafe/state';
import { MOST_STARS_A_WEEK } from '../../shared/weeks/content/tuning';
import { WEEKDAYS } from '../../shared/weeks/content/weekdays';
import { openCafe } from '../e2e/cafe/cafe-page';
import { HANDS } from '../e2e/cafe/hands';
import { hireWaiter } from '../e2e/cafe/waiter';
import { launchApp } from '../e2e/support/app';
import { writeGame } from '../e2e/support/saves';
import { weeksGame } from '../unit/weeks/test-weeks';

const MINUTES_BETWEEN_SHOTS = 140;

const [tierAsTyped, floorPlan, hand, pictures] = process.argv.slice(2);
const tier = Number(tierAsTyped);
if (!(tier >= 1 && tier <= TOP_TIER && floorPlan in FLOOR_PLANS && hand in HANDS && pictures)) {
  const choices = [`1..${TOP_TIER}`, FLOOR_PLAN_IDS.join('|'), Object.keys(HANDS).join('|'), 'FOLDER'];
  console.error(`Usage: npm run play-week -- ${choices.join(' ')}`);
  process.exit(1);
}

/** The card on which the manager would earn most. */
async function takeBestCard({ page }) {
  const cards = page.locator('.twist-card');
  await cards.first().waitFor();
  const labels = await page
    .locator('.twist-card__stars')
    .evaluateAll((all) => all.map((each) => each.ariaLabel));
  const stars = labels.map((label) => parseInt(label));
  await cards
    .nth(stars.indexOf(Math.max(...stars)))
    .getByRole('button', { name: 'Take' })
    .click();
}

/** Looks now and then, and at the first walk-out. Returns the last view of the shift. */
async function workDay(waiter, shoot) {
  let [last, nextShot, hasSeenWalkOut] = [undefined, 9 * 60, false];
  async function look(view) {
    const { minute, customers } = (last = view).shift;
    const isFirstWalkOut = !hasSeenWalkOut && customers.some(({ walkedOut }) => walkedOut);
    hasSeenWalkOut ||= isFirstWalkOut;
    if (isFirstWalkOut) await shoot('walk-out');
    if (minute < nextShot) return;
    nextShot += MINUTES_BETWEEN_SHOTS;
    await shoot(minute);
  }
  await waiter.work({ look });
  return last;
}

const game = weeksGame({
  seed: tier,
  bestStars: Array(tier - 1).fill(MOST_STARS_A_WEEK),
  improvements: FLOOR_PLAN_IDS.slice(1),
});
Object.assign(game.career.cafe, { traySize: LARGEST_TRAY, furniture: FURNITURE_IDS.slice(0, tier + 2) });
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-'));
writeGame(folder, game);
const app = await launchApp(folder, { frozenAt: game.advancedTo });
try {
  const { page } = app;
  const shoot = (name) => page.screenshot({ path: path.join(pictures, `${name}.png`) });
  await app.resize(1280, 800);
  const waiter = await hireWaiter(page, await openCafe(app), hand);
  for (const name of ['Weeks', `Tier ${tier}\\b`, FLOOR_PLANS[floorPlan].name.source, 'Begin the week'])
    await app.button(name).click();

  for (const [index, { source: day }] of WEEKDAYS.entries()) {
    await takeBestCard(app);
    await app.button(`Work ${day}`).click();
    const { terms } = await workDay(waiter, (moment) => shoot(`${index + 1}-${day}-${moment}`));
    const { score, stars } = (await waiter.pass(0)).menu.receipt;
    console.log(`${day}: ${terms.event}, ${terms.twists.at(-1)}: ${score} points, ${stars} of 3 stars`);
    await page.locator('.receipt__onward').click();
  }
  await app.button('Read the review').click();
  await page.getByRole('article').waitFor();
  await shoot('review');
  if (app.pageErrors.length > 0) throw new Error(app.pageErrors.join('\n'));
} finally {
  await app.quit();
  fs.rmSync(folder, { recursive: true });
}
