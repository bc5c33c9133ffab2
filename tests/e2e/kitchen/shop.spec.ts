import { ITEMS } from '../../../shared/kitchen/content/items';
import { say } from '../../unit/english';
import { lateKitchen } from '../../balance/late-kitchen';
import { expect, expectAccessible, test } from '../support/test';
import { kitchenWith, watchPainting } from './kitchens';

test('×10 and Max buy in bulk, at the price shown', async ({ launch }) => {
  const app = await launch({ seed: kitchenWith({ donuts: 464, multipliers: 25, earned: 1e5 }) });
  const buy = app.button('Buy Auto Clicker');
  await app.button('×10$').click();
  await expect(app.page.getByTestId('auto-clicker-cost')).toHaveText('1,593');
  await expect(buy).toBeDisabled();

  await app.button('Max').click();
  await expect(app.button('Max')).toHaveAttribute('aria-pressed', 'true');
  await expect(buy).toHaveAccessibleName(/×4: 464 donuts/);
  await buy.press('Enter');
  await expect(app.page.getByTestId('auto-clicker-count')).toHaveText('4');
  await expect(app.page.getByTestId('donut-count')).toHaveText('0');
  await expect(buy).toBeFocused();
  await expect(app.page.locator('.donut__gloves')).toBeVisible();
});

test('a full oven says so and points at the bigger one, which makes room', async ({ launch }) => {
  const app = await launch({ seed: kitchenWith({ donuts: 60_000, multipliers: 25, autoClickers: 10 }) });
  const multiplier = app.button('Buy Donut Multiplier');
  await expect(multiplier).toBeDisabled();
  await expect(multiplier).toContainText('Oven full: buy a Bigger Oven');
  await expect(app.button('Buy Bigger Oven')).toHaveClass(/pointed-at/);
  await multiplier.click({ force: true });

  await app.button('Buy Bigger Oven').click();
  await expect(app.page.getByTestId('donut-count')).toHaveText('10,000');
  await multiplier.click();
  await expect(app.page.getByTestId('multiplier-count')).toHaveText('26');
});

test('an offer gives its wait, its payback and a joke, and a machine moves into the bakery', async ({
  launch,
}) => {
  const app = await launch({ seed: kitchenWith({ donuts: 19_000, autoClickers: 100, earned: 1e5 }) });
  const fryer = app.button('Buy Deep Fryer');
  await expect(fryer).toBeDisabled();
  await expect(fryer).toContainText(/in 10 s.*pays back in/s);
  await fryer.hover();
  await expect(app.page.getByRole('tooltip')).toContainText('Adds 4 a second');
  await expect(app.page.getByRole('tooltip')).toContainText(say(ITEMS.fryer.line));

  const expectRepainted = await watchPainting(app.page, '.bakery__life');
  await app.moveClock(10_000);
  await fryer.click();
  await expect(app.page.getByRole('img', { name: /^The bakery.*Deep Fryers/ })).toBeVisible();
  await expectRepainted();
});

test('one offer is marked as the best, a sign leads to it, and B buys it', async ({ launch }) => {
  const app = await launch({
    seed: kitchenWith({
      donuts: 500,
      autoClickers: 20,
      multipliers: 10,
      earned: 1e7,
      machines: { fryer: 1, glazer: 1 },
    }),
  });
  const best = app.page.getByRole('button', { name: /Best buy$/ });
  await expect(best).toContainText('Donut Multiplier');
  await expect(app.button('To the best buy')).toHaveCount(0);

  await app.resize(1280, 800, 2);
  await app.page.locator('.teaser').last().scrollIntoViewIfNeeded();
  await app.button('To the best buy').click();
  await expect(best).toBeFocused();
  await expect(app.button('To the best buy')).toHaveCount(0);
  await app.page.keyboard.press('b');
  await expect(app.page.getByTestId('multiplier-count')).toHaveText('11');
});

test('an upgrade shows its wait and its payback without being pointed at', async ({ launch }) => {
  const app = await launch({
    seed: kitchenWith({ donuts: 0, earned: 1e7, ovenLevel: 4, machines: { fryer: 25 } }),
  });
  await expect(app.button('Buy Fresh Oil')).toContainText(/in \d+ \w+.*pays back in\s\d+ \w+/s);
});

test('upgrades go onto the shelves, and Buy all leaves a choice to the player', async ({ launch }) => {
  const app = await launch({ seed: kitchenWith({ donuts: 1e14, ovenLevel: 4, machines: { fryer: 25 } }) });
  const expectRepainted = await watchPainting(app.page, '.bakery__walls');
  await expectAccessible(app.page);
  await app.button('Buy Fresh Oil').press('Enter');
  await expect(app.button('Buy Fresh Oil')).toHaveCount(0);
  await expect(app.page.locator('.upgrade:focus')).toHaveCount(1);
  await expectRepainted();

  await app.page.keyboard.press('u');
  await expect(app.page.locator('.upgrade')).toHaveCount(0);
  await expect(app.button('Buy all')).toBeDisabled();
  await app.button('Choose Sleeves Up or Feet Up').press('Enter');
  await app.button('Buy Feet Up').press('Enter');
  await expect(app.button('Choose')).toHaveCount(0);
  await expect(app.button('Buy all')).toBeFocused();
});

test('a late Kitchen fits the smallest window and 200% zoom, by day and by night', async ({ launch }) => {
  const app = await launch({ seed: ({ career }) => void (career.kitchen = lateKitchen()) });
  await app.resize(1280, 800);
  await expect(app.button('Buy Auto Clicker')).toBeInViewport({ ratio: 0.9 });
  await expect(app.button('Buy Ring Planet')).toBeInViewport({ ratio: 0.9 });
  await app.button('×100').click();
  for (const [width, height, zoom, colorScheme] of [
    [900, 600, 1, 'dark'],
    [1280, 800, 2, 'light'],
  ]) {
    await app.resize(width, height, zoom);
    await app.page.emulateMedia({ colorScheme });
    const spilling = await app.page
      .locator(
        '.kitchen, .counter, .counter__count, .office, .offer, .offer__cost, .shop__awning, .bakery__news',
      )
      .evaluateAll((all) =>
        all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className),
      );
    expect(spilling).toEqual([]);
    await expectAccessible(app.page);
  }
});
