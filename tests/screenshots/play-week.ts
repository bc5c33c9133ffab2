/**
 * A simulated player works a whole week in the real game, and leaves screenshots of it in a folder.
 * The save is kept there too, so a run that was stopped carries on when it is given the same folder.
 */
import fs from 'node:fs';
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
import { START } from '../unit/game/games';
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

/** Takes a picture now and then, and of the first walk-out. */
async function workShift(app, waiter) {
  await app.page.getByRole('application').and(app.page.locator(':focus')).waitFor();
  const { terms } = await waiter.pass(0);
  const day = WEEKDAYS[terms.weekday].source;
  let [nextShot, hasSeenWalkOut] = [9 * 60, false];
  async function look({ shift: { minute, customers } }) {
    const isFirstWalkOut = !hasSeenWalkOut && customers.some(({ walkedOut }) => walkedOut);
    hasSeenWalkOut ||= isFirstWalkOut;
    if (isFirstWalkOut) await shoot(app, `${terms.weekday + 1}-${day}-walk-out`);
    if (minute < nextShot) return;
    nextShot = minute + MINUTES_BETWEEN_SHOTS;
    await shoot(app, `${terms.weekday + 1}-${day}-${minute}`);
  }
  const { score, stars } = (await waiter.work(look)).menu.receipt;
  console.log(`${day}: ${terms.event}, ${terms.twists.at(-1)}: ${score} points, ${stars} of 3 stars`);
}

const shoot = ({ page }, name) => page.screenshot({ path: path.join(pictures, `${name}.png`) });

function gameAtTier() {
  const bestStars = Array(tier - 1).fill(MOST_STARS_A_WEEK);
  const game = weeksGame({ seed: tier, bestStars, improvements: FLOOR_PLAN_IDS.slice(1) });
  Object.assign(game.career.cafe, { traySize: LARGEST_TRAY, furniture: FURNITURE_IDS.slice(0, tier + 2) });
  return game;
}

/** Does whatever the screen offers, until the paper is out. */
async function playWeek(app) {
  const { page } = app;
  const waiter = await hireWaiter(page, await openCafe(app), hand);
  const press = (button) => button.click();
  const work = (button) => button.click().then(() => workShift(app, waiter));
  async function begin(button) {
    for (const name of [`Tier ${tier}\\b`, FLOOR_PLANS[floorPlan].name.source])
      await app.button(name).click();
    await button.click();
  }
  const moves = [
    [page.locator('.receipt__onward:visible'), press],
    [app.button('Resume'), work],
    [app.button('Begin the week'), begin],
    [app.button('Take').first(), () => takeBestCard(app)],
    [app.button('Work \\w+ yourself'), work],
    [app.button('Read the review'), press],
    [app.button('Weeks'), press],
  ];
  while (!(await page.getByRole('article').isVisible())) {
    await app.ticks(2);
    for (const [button, move] of moves) {
      if (!(await button.isVisible())) continue;
      await move(button);
      break;
    }
  }
  await shoot(app, 'review');
}

const folder = path.resolve(pictures, 'game');
if (fs.mkdirSync(folder, { recursive: true })) writeGame(folder, gameAtTier());
const app = await launchApp(folder, { frozenAt: START });
try {
  await app.resize(1280, 800);
  await app.page.evaluate(() => window.bridge.request('changeSettings', { muted: true }));
  await playWeek(app);
  if (app.pageErrors.length > 0) throw new Error(app.pageErrors.join('\n'));
} finally {
  await app.quit();
}
