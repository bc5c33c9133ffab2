import { accessibilityFaults, expect, test } from '../support/test';
import { leaveUnpainted, withoutWhatIsBehind } from '../support/unpainted';
import { findForcedColourFaults } from './forced-colour-faults';
import { findLayoutFaults } from './layout-faults';
import { settle, takeTour, TOURS } from './tour';

/**
 * Lists what is wrong with the screen that is showing. Repainting is slow, so size and colours change together.
 * It begins and ends at 1280×800, and leaves the page in the other theme.
 */
async function faultsOfScreen(app) {
  const { page } = app;
  const faults = [];
  const note = (where, found) => faults.push(...found.map((fault) => `${where}: ${fault}`));
  const change = (size, media = {}) =>
    Promise.all([app.resize(...size), page.emulateMedia(media)]).then(() => settle(page));
  const isDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const [first, second] = isDark ? ['dark', 'light'] : ['light', 'dark'];

  await withoutWhatIsBehind(page, async () => {
    note('at 1280×800', await page.evaluate(findLayoutFaults));
    note(`in ${first} colours`, await accessibilityFaults(page, ['color-contrast']));

    // The small window has the smaller targets and the scrolling, so that is where axe applies all its rules.
    await change([900, 600], { colorScheme: second });
    note('at 900×600', await page.evaluate(findLayoutFaults));
    note(`in ${second} colours`, await accessibilityFaults(page));

    await change([1280, 800, 2]);
    note('at 200% zoom', await page.evaluate(findLayoutFaults));

    await change([1280, 800], { forcedColors: 'active' });
    note(`in forced ${second} colours`, await page.evaluate(findForcedColourFaults));
    await page.emulateMedia({ forcedColors: 'none' });
  });
  return faults;
}

test.describe.configure({ mode: 'parallel' });

for (const [tourName, tour] of Object.entries(TOURS)) {
  test(`every screen of ${tourName} fits each window, and is accessible by day, by night and in forced colours`, async ({
    launch,
  }) => {
    test.slow();
    const app = await launch({ game: tour.game() });
    const faults = [];
    await app.resize(1280, 800);
    await takeTour(app, tour, async (stop) => {
      faults.push(...(await faultsOfScreen(app)).map((fault) => `${stop} ${fault}`));
    });
    expect(faults).toEqual([]);
  });
}

test('every check of a screen notices a fault planted in a dialog', async ({ launch }) => {
  const app = await launch();
  await leaveUnpainted(app.page);
  await app.resize(1280, 800);
  await app.button('Reset game').click();
  await settle(app.page);
  await app.page.locator('.dialog__body').evaluate((body) => {
    const plant = (tag, textContent, cssText) => {
      const element = body.appendChild(Object.assign(document.createElement(tag), { textContent }));
      element.style.cssText = cssText;
      return element;
    };
    plant('p', 'Too long', 'width: 20px; overflow: hidden; white-space: nowrap');
    plant('p', 'Too faint', 'color: #eee; background: #fff');
    plant('button', '', 'width: 40px; height: 40px');
    plant('div', '', 'height: 9px; clip-path: polygon(0 0, 100% 0, 0 100%)');
  });
  expect((await faultsOfScreen(app)).map((fault) => fault.split(': ', 2).join(': '))).toEqual([
    'at 1280×800: cut off',
    'in light colours: color-contrast',
    'at 900×600: cut off',
    'in dark colours: button-name',
    'in dark colours: color-contrast',
    'at 200% zoom: cut off',
    'in forced dark colours: a shape with no fill',
  ]);
});

test('the layout check notices text that is cut off or overlaps', async ({ launch }) => {
  const { page } = await launch();
  await page
    .locator('.guide__text')
    .evaluate(({ style }) =>
      Object.assign(style, { width: '40px', overflow: 'hidden', whiteSpace: 'nowrap' }),
    );
  await page.locator('.masthead__title').evaluate(({ style }) => (style.marginRight = '-100px'));
  expect(await page.evaluate(findLayoutFaults)).toEqual([
    expect.stringMatching(/^cut off: Forty years/),
    expect.stringMatching(/^overlapping: Donut Maker/),
  ]);
});

test('the accessibility check notices a fault that appears after it first ran', async ({ launch }) => {
  const { page } = await launch();
  expect(await accessibilityFaults(page, ['color-contrast'])).toEqual([]);
  await page
    .locator('.masthead__title')
    .evaluate(({ style }) => Object.assign(style, { color: '#eee', background: '#fff' }));
  expect(await accessibilityFaults(page)).toEqual([
    expect.stringMatching(/^color-contrast: .*masthead__title/),
  ]);
});
