import { expect, expectAccessible, test } from '../support/test';
import { kitchenWith } from './kitchens';

const countOn = async (page) => Number(await page.getByTestId('donut-count').textContent());

/** Holds an input until it has repeated, lets go, and checks that the repeating stops. */
async function expectRepeatsWhileHeld({ page }, hold, letGo) {
  const before = await countOn(page);
  await hold();
  await expect.poll(() => countOn(page)).toBeGreaterThan(before + 2);
  await letGo();
  // Two steps of idle motion take longer than several repeats would.
  const idleStep = async () => {
    const fred = page.locator('.bakery__fred');
    await expect(fred).not.toHaveClass(await fred.getAttribute('class'));
  };
  await idleStep();
  await idleStep();
  const after = await countOn(page);
  await idleStep();
  await idleStep();
  expect(await countOn(page)).toBe(after);
}

test('a new Career is as simple as the core game, and teases two things', async ({ launch }) => {
  const app = await launch();
  const kitchen = app.page.getByRole('tabpanel', { name: 'Kitchen' });
  await expect(kitchen.getByRole('button')).toHaveCount(3);
  await expect(kitchen.getByRole('listitem').filter({ hasText: 'A new' })).toHaveCount(2);
  await expect(kitchen.getByRole('img', { name: /^The bakery/ })).toBeVisible();
  await expect(kitchen.locator('.bakery__story')).not.toBeEmpty();
  await expectAccessible(app.page);
});

test('each press makes one donut, and holding repeats until let go', async ({ launch }) => {
  const app = await launch();
  const { keyboard, mouse } = app.page;
  const donut = app.button('Make a donut');
  await donut.click();
  await donut.click({ button: 'right' });
  for (const key of ['Enter', 'Space', 'd']) await keyboard.press(key);
  await donut.evaluate((button) => button.click());
  await expect(app.page.getByTestId('donut-count')).toHaveText('5');

  await expectRepeatsWhileHeld(
    app,
    () => mouse.down(),
    () => mouse.up(),
  );
  await expectRepeatsWhileHeld(
    app,
    async () => {
      await keyboard.down('d');
      // The other hand is free meanwhile.
      await app.button('Buy Auto Clicker').click({ force: true });
    },
    () => keyboard.up('d'),
  );
});

test('the keys rest while a dialog is open', async ({ launch }) => {
  const app = await launch();
  await app.button('Settings').click();
  await expect(app.page.getByRole('dialog')).toBeVisible();
  await app.page.keyboard.press('d');
  await app.page.keyboard.press('Escape');
  await app.page.keyboard.press('d');
  await app.button('Buy Donut Multiplier').hover();
  await expect(app.page.getByRole('tooltip')).toContainText('Costs 10 donuts');
  await expect(app.page.getByTestId('donut-count')).toHaveText('1');
});

test('a click squashes the donut and throws crumbs, unless motion is reduced', async ({ launch }) => {
  const app = await launch({ seed: kitchenWith({ donuts: 5 }) });
  // Crumbs need their canvas measured, which comes after the first frame, and no later than the bakery is painted.
  const walls = app.page.locator('.bakery__walls canvas').first();
  await expect.poll(() => walls.evaluate(({ height }) => height)).toBeGreaterThan(150);
  const click = () =>
    app.button('Make a donut').evaluate(async (button) => {
      button.click();
      const crumbs = document.querySelector('.donut__crumbs').width > 0;
      await new Promise(requestAnimationFrame);
      return { squashes: getComputedStyle(button.querySelector('img')).scale !== 'none', crumbs };
    });
  expect(await click()).toEqual({ squashes: true, crumbs: true });
  await expect(app.page.locator('.donut__crumbs')).toHaveJSProperty('width', 0);
  await expect(app.page.locator('.donut__picture')).toHaveCSS('scale', 'none');

  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await click()).toEqual({ squashes: false, crumbs: false });
  await expect(app.page.getByTestId('donut-count')).toHaveText('7');
});

test('left alone, the gloves and the bakery move in the same frame', async ({ launch }) => {
  const { page } = await launch({ seed: kitchenWith({ autoClickers: 3 }) });
  await expect(page.locator('.donut__gloves')).toBeVisible();
  const movedTogether = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const watcher = new MutationObserver((changes) =>
          resolve(changes.map(({ target }) => target.classList[0])),
        );
        for (const book of document.querySelectorAll('.flipbook'))
          watcher.observe(book, { attributeFilter: ['class'] });
      }),
  );
  expect(movedTogether).toEqual(['donut__gloves', 'bakery__life', 'bakery__fred']);
});
