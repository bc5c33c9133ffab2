import { expect } from '@playwright/test';
import { COUNTER_TOP } from '../../../renderer/art/cafe/counter';
import { ROOM, type Point } from '../../../shared/cafe/content/room';
import { STATIONS } from '../../unit/cafe/ordinary-room';
import { testShift } from '../../unit/cafe/test-cafe';

/** A shift in which the player stands between the coffee and a customer who wants some. Nobody walks out. */
export function coffeeOrder() {
  const { cafe, shift, seated } = testShift({ relaxed: true });
  Object.assign(seated(), { table: 1, wanted: ['coffee'] });
  shift.customers.length = 1;
  Object.assign(shift.player, { x: 735, y: 345 });
  return cafe;
}

/** A two-star shift, a second before 3:00 pm. It will pay 169 coins. */
export function nearlyClosingTime() {
  const { cafe, shift, until, shiftView } = testShift();
  until(() => shiftView().minute === 14 * 60 + 57);
  Object.assign(shift.tally, {
    score: 1600,
    dishes: 18,
    served: 18,
    delighted: 9,
    walkOuts: 2,
    arrivals: 30,
  });
  return cafe;
}

export async function openCafe(app) {
  const cafe = await watchCafe(app);
  await app.goTo('Café');
  return cafe;
}

/** A canvas cannot be read, so `shift` listens to the same views that the page draws. */
export async function watchCafe(app) {
  const { page } = app;
  await page.evaluate(() =>
    window.bridge.onUpdate(({ view }) => {
      const { screen } = JSON.parse(view);
      if (screen.place === 'cafe') window.cafeView = screen.view;
    }),
  );
  const floor = page.getByRole('application');
  async function shift() {
    await page.waitForFunction(() => window.cafeView !== undefined);
    return page.evaluate(() => window.cafeView.shift);
  }

  async function click({ x, y }: Point) {
    const box = await floor.boundingBox();
    await page.mouse.click(box.x + (x * box.width) / ROOM.width, box.y + (y * box.height) / ROOM.height);
  }

  return {
    floor,
    shift,
    click,
    clickDish: (dish) => click({ x: STATIONS[dish].x, y: COUNTER_TOP }),
    paused: page.getByRole('region', { name: 'Paused' }),
    score: page.getByTestId('cafe-score'),
    expectShift: (expected) => expect.poll(shift, { intervals: [30] }).toMatchObject(expected),

    /** Not for a shift about to end, which could take the focus back before this sees it. */
    async resume() {
      await app.button('Resume').click();
      await expect(floor).toBeFocused();
    },
  };
}

/** Returns a function that lists all that screen readers have been given since. */
export async function listenToAnnouncements(page) {
  await page.evaluate(() => {
    window.announced = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) window.announced.push(addedNodes[0].textContent.trim());
    }).observe(document.querySelector('[aria-live]'), { childList: true });
  });
  return () => page.evaluate(() => window.announced);
}

/** Starts the game on a save that holds `seeded`, and opens the Café. */
export async function launchCafe(launch, seeded) {
  const app = await launch({ seed: ({ career }) => (career.cafe = seeded) });
  return { app, page: app.page, cafe: await openCafe(app) };
}
