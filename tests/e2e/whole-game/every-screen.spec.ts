import { accessibilityFaults, expect, test } from '../support/test';
import { findForcedColourFaults } from './forced-colour-faults';
import { findLayoutFaults } from './layout-faults';
import { settle, takeTour, TOURS } from './tour';

const WINDOWS = { '900×600': [900, 600], '200% zoom': [1280, 800, 2], '1280×800': [1280, 800] };

test.describe.configure({ mode: 'parallel' });

for (const [tourName, tour] of Object.entries(TOURS)) {
  test(`every screen of ${tourName} fits each window, and is accessible by day, by night and in forced colours`, async ({
    launch,
  }) => {
    test.slow();
    const app = await launch({ game: tour.game() });
    const { page } = app;
    const faults = [];
    const note = (where, found) => faults.push(...found.map((fault) => `${where}: ${fault}`));
    let colorScheme = 'light';
    await page.emulateMedia({ colorScheme });

    await takeTour(app, tour, async (stop) => {
      for (const [window, size] of Object.entries(WINDOWS)) {
        await app.resize(...size);
        await settle(page);
        note(`${stop} at ${window}`, await page.evaluate(findLayoutFaults));
        // The small window has the smaller targets and the scrolling, so that is where axe applies all its rules.
        if (window === '900×600') note(`${stop} in ${colorScheme} colours`, await accessibilityFaults(page));
      }
      // Repainting is slow, so the next stop starts in this theme. Only the colours differ.
      colorScheme = colorScheme === 'light' ? 'dark' : 'light';
      await page.emulateMedia({ colorScheme });
      note(`${stop} in ${colorScheme} colours`, await accessibilityFaults(page, ['color-contrast']));
      await page.emulateMedia({ forcedColors: 'active' });
      note(`${stop} in forced ${colorScheme} colours`, await page.evaluate(findForcedColourFaults));
      await page.emulateMedia({ forcedColors: 'none' });
    });
    expect(faults).toEqual([]);
  });
}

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
