import { DAY, MINUTE } from '../../../shared/basics/time';
import { TWISTS } from '../../../shared/cafe/content/twists';
import { MANAGER_SHIFT } from '../../../shared/cafe/state';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { meet } from '../../../shared/game/introductions';
import { IMPROVEMENT_IDS, IMPROVEMENTS } from '../../../shared/weeks/content/improvements';
import { busyGame } from '../../unit/game/games';
import { begunGame, playDays, weeksGame } from '../../unit/weeks/test-weeks';
import { listenToAnnouncements, openCafe } from '../cafe/cafe-page';
import { A, B, DOWN, plugInGamepad, RIGHT, START, UP } from '../cafe/gamepad';
import { answered } from '../support/answers';
import { savedGame } from '../support/saves';
import { expect, test } from '../support/test';
import { fridayNearlyOver, tuesdayWithPairings } from './week-games';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'];

const heading = ({ page }, name) => page.getByRole('heading', { name });
const cardNames = ({ page }) => page.locator('.twist-card').getByRole('heading');

async function openDraft(app) {
  const cafe = await openCafe(app);
  await app.button('Weeks').click();
  await expect(heading(app, 'Choose a twist')).toBeVisible();
  return { cafe, cards: await cardNames(app).allTextContents() };
}

test('Fred introduces weeks, and the manager works one to its review for the stars that each card promised', async ({
  launch,
}) => {
  const game = busyGame();
  for (const system of SYSTEM_IDS.slice(0, SYSTEM_IDS.indexOf('weeks'))) meet(game.career, system);
  game.career.kitchen.timePlayed = 3 * DAY;
  const app = await launch({ game });
  const { page } = app;
  await app.goTo('Café');
  await expect(app.button('Regulars')).toBeVisible();
  await expect(app.button('Weeks')).toBeHidden();
  await app.moveClock(7 * DAY);
  await expect(page.getByRole('contentinfo')).toContainText('The paper wants to review the Café');
  await app.button('Show me').click();
  await expect(app.button('Begin the week')).toBeFocused();
  await page.keyboard.press('Enter');

  const promised = [];
  for (const day of WEEKDAYS) {
    await expect(heading(app, `Choose a twist for ${day}`)).toBeVisible();
    await expect(app.button('Take').first()).toBeFocused();
    promised.push(parseInt(await page.locator('.twist-card__stars').first().getAttribute('aria-label')));
    await page.keyboard.press('Enter');
    await expect(app.button(`Work ${day} yourself`)).toBeFocused();
    await app.button('Hand it to Marzipan').press('Enter');
  }
  await expect(app.button('Read the review')).toBeDisabled();
  await app.moveClock(WEEKDAYS.length * MANAGER_SHIFT + MINUTE);
  await app.button('Read the review').click();

  const total = promised.reduce((sum, stars) => sum + stars);
  expect(total).toBeGreaterThan(0);
  await expect(page.getByRole('article')).toContainText(`${total} of 15 stars`);
  for (const [day, stars] of promised.entries())
    await expect(page.locator('.paper__day .stars').nth(day)).toHaveAccessibleName(`${stars} of 3 stars`);
  await expect(page.getByText(`Reputation ${total}`, { exact: true })).toBeVisible();
  await expect(app.button('Plan next week')).toBeFocused();
});

test('cards say how they pair, a kill deals no new ones, and a kill in a shift resumes it with its twists', async ({
  launch,
  folder,
}) => {
  const { game, helped, hindered } = tuesdayWithPairings();
  const monday = TWISTS[game.career.weeks.week.days[0].twist].name.source;
  const first = await launch({ game });
  const offered = (await openDraft(first)).cards;
  expect(offered).toHaveLength(3);
  const card = (index) => first.page.locator('.twist-card').nth(index);
  await expect(card(helped)).toContainText(`Goes well with ${monday}`);
  await expect(card(hindered)).toContainText(`Clashes with ${monday}`);
  await first.kill();

  const second = await launch();
  const { cafe, cards } = await openDraft(second);
  expect(cards).toEqual(offered);
  await second.button(`Take ${cards[2]}`).click();
  await second.page.getByRole('checkbox', { name: 'Relaxed mode' }).check();
  await second.button('Work Tuesday yourself').click();
  await expect(cafe.floor).toBeFocused();
  const saved = () => savedGame(folder).career.cafe.shift;
  await expect.poll(() => saved()?.steps ?? 0).toBeGreaterThan(0);
  await second.kill();
  const { steps, terms, paused, relaxed } = saved();
  expect({ paused, relaxed }).toEqual({ paused: false, relaxed: true });

  const resumed = await openCafe(await launch());
  await expect(resumed.paused.locator('.rules__name')).toContainText([cards[2], monday, 'Tier 1']);
  await resumed.expectShift({ steps });
  await resumed.resume();
  await expect.poll(() => saved().steps).toBeGreaterThan(steps);
  expect(saved().terms).toEqual(terms);
});

test('Friday’s receipt leads to the review, which opens a tier and a floor plan to buy and work in', async ({
  launch,
  folder,
}) => {
  const game = fridayNearlyOver(2);
  const app = await launch({ game });
  const { page } = app;
  await app.goTo('Café');
  const heard = await listenToAnnouncements(page);
  await app.button('Resume').click();
  await expect(page.getByRole('region', { name: 'End of the shift' })).toContainText(
    'The week has 11 stars so far. That is enough to open tier 2.',
  );
  await expect(app.button('Try again')).toBeHidden();
  await app.button('On to the review').click();
  await app.button('Read the review').click();
  await expect(page.getByRole('article')).toContainText('11 of 15 stars');
  await expect.poll(heard).toContain('The paper gives the week 11 stars. Tier 2 is open.');

  const coins = async () => Number((await page.getByTestId('coins').textContent()).replaceAll(',', ''));
  const before = await coins();
  await app.button('The Horseshoe is on sale now').click();
  await expect(app.button('Two Rooms: Needs reputation')).toBeDisabled();
  await app.button('The Horseshoe').click();
  await expect(app.button('The Horseshoe: Yours')).toBeFocused();
  await expect.poll(coins).toBe(before - IMPROVEMENTS.horseshoe.price);

  await page.getByRole('tab', { name: 'The week' }).click();
  await app.button('Tier 3').click();
  await expect(app.button('Begin the week')).toBeDisabled();
  await app.button('Tier 2').click();
  await app.button('The Horseshoe').click();
  await app.button('Begin the week').click();
  await expect
    .poll(() => savedGame(folder).career.weeks.week)
    .toMatchObject({ tier: 2, floorPlan: 'horseshoe' });
});

test('a shift with no star is tried again from its receipt, and abandoning that leaves the week as it was', async ({
  launch,
}) => {
  const app = await launch({ game: fridayNearlyOver(0) });
  const cafe = await openCafe(app);
  await app.button('Resume').click();
  await app.button('Try again').click();
  await expect(cafe.floor).toBeFocused();
  await app.page.keyboard.press('Escape');
  await app.button('How to play').click();
  await expect(heading(app, 'Work a week')).toBeVisible();
  await app.page.keyboard.press('Escape');
  await app.button('Abandon shift').click();
  await app.button('Yes, abandon it').click();
  await app.button('Weeks').click();
  await expect(app.page.getByText('9 stars this week')).toBeVisible();
  await app.button('Back to Friday').click();
  await expect(app.button('Replay Friday')).toBeFocused();
});

test('improvements show tomorrow’s twists, and once a week redeal, change an event and put a twist away', async ({
  launch,
}) => {
  const game = begunGame({ improvements: [...IMPROVEMENT_IDS] });
  playDays(game, [1]);
  game.career.cafe.receipt = null;
  const app = await launch({ game });
  const { page } = app;
  const { cards } = await openDraft(app);
  const ruleNames = page.locator(':modal').last().locator('.rules__name:visible');
  expect(cards).toHaveLength(4);

  await app.button('Other twists').click();
  await app.button('Yes, send them back').click();
  await expect(app.button('Other twists')).toBeHidden();
  expect((await cardNames(app).allTextContents()).filter((name) => cards.includes(name))).toEqual([]);

  await app.button('Change the event').click();
  await answered(page);
  const event = await ruleNames.textContent();
  await app.button('Yes, have this instead').click();
  await expect(app.button('Tuesday')).toContainText(event);

  await app.button('Put a twist away').click();
  await answered(page);
  const dropped = await ruleNames.textContent();
  await app.button(`Put away ${dropped}`).click();

  await app.button('Tomorrow’s twists').click();
  await expect(ruleNames).toHaveCount(4);
  const tomorrow = await ruleNames.allTextContents();
  await page.keyboard.press('Escape');
  const taken = await cardNames(app).first().textContent();
  await app.button(`Take ${taken}`).click();
  await expect(ruleNames).toHaveText([taken, /^Tier 1/]);
  await app.button('Hand it to Marzipan').click();
  await expect(cardNames(app)).toHaveText(tomorrow);
});

test('a gamepad opens the planner, begins a week, weighs the cards and works the shift', async ({
  launch,
}) => {
  const app = await launch({ game: weeksGame() });
  const { page } = app;
  const cafe = await openCafe(app);
  const { press } = await plugInGamepad(page);
  const moveTo = async (control, ...ways) => {
    for (const way of ways) await press(way);
    await expect(control).toBeFocused();
  };

  await moveTo(app.button('Weeks'), UP, UP, UP, UP);
  await press(A);
  await expect(app.button('Begin the week')).toBeVisible();
  await press(START);
  await expect(app.button('Take').first()).toBeFocused();
  await moveTo(app.button('Why').first(), RIGHT);
  await press(A);
  await expect(page.getByRole('dialog', { name: 'Marzipan’s sums' })).toBeVisible();
  await press(B);
  await moveTo(app.button('Take').nth(1), RIGHT);
  const taken = await cardNames(app).nth(1).textContent();
  await press(A);
  await expect(app.button('Work Monday yourself')).toBeFocused();
  await moveTo(page.getByRole('checkbox', { name: 'Relaxed mode' }), DOWN);
  await press(A);
  await press(START);
  await expect(cafe.floor).toBeFocused();
  await cafe.expectShift({ paused: false, relaxed: true });
  await press(START);
  await expect(cafe.paused).toContainText(taken);
});
