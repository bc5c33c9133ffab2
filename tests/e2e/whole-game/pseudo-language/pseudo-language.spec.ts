import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { HOUR } from '../../../../shared/basics/time';
import { openCounterTop, somethingOfEverything } from '../../companion/companion';
import { expect, test as base } from '../../support/test';
import { takeTour, TOURS } from '../tour';
import { ERRANDS } from './errands';
import { makeTestBuild, pseudo, PSEUDO_TAG } from './pseudo';
import { watchForStrayWords } from './stray-words';

async function withFolder(use) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-build-'));
  await use(folder);
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

const test = base.extend({
  testBuild: [
    ({}, use) => withFolder((folder) => makeTestBuild(folder).then(() => use(folder))),
    { scope: 'worker' },
  ],

  /** As `launch`, in the pseudo-language and under watch. */
  launchWatched: ({ launch, testBuild }, use) =>
    use(async (options) => {
      const app = await launch({ project: testBuild, args: [`--lang=${PSEUDO_TAG}`], ...options });
      return { app, ...(await watchForStrayWords(app)) };
    }),
});

test.describe.configure({ mode: 'parallel' });

for (const [name, tour] of Object.entries({ ...TOURS, ...ERRANDS })) {
  test(`every word of ${name} passes through the text layer`, async ({ launchWatched }) => {
    test.slow();
    const { app, look, found } = await launchWatched({ game: tour.game() });
    await takeTour(app, tour, look, pseudo);
    expect(found()).toEqual([]);
  });
}

test('so does every word of a damaged save’s alert, and of a game left in the tray', async ({
  launchWatched,
  folder,
}) => {
  fs.writeFileSync(path.join(folder, 'save.json'), '{');
  const { app, look, found } = await launchWatched();
  await expect(app.button(pseudo('Dismiss'))).toBeVisible();
  await look('alert');

  await app.page.evaluate(() => window.bridge.request('changeSettings', { notifyOfGoldenDonuts: true }));
  await app.closeWindow();
  await app.moveClock(HOUR);
  await expect.poll(() => app.recorded('notifications')).toHaveLength(2);
  await look('in the tray');
  expect(found()).toEqual([]);
});

test('so does every word of the counter-top, and of what is ready in the tray', async ({ launchWatched }) => {
  const { app, look, found } = await launchWatched({ seed: somethingOfEverything });
  const strip = await openCounterTop(app, () => app.button(pseudo('Counter-top')).click());
  await strip.button(pseudo('Make a donut')).click();
  await strip.button(pseudo('Catch the golden donut')).click();
  await expect(strip.button(pseudo('Catch the golden donut'))).toBeHidden();
  await look('counter-top', strip.page);
  expect(found()).toEqual([]);
});

test('a string put back by hand, in a tooltip and in the tray, is found', async ({
  launchWatched,
  testBuild,
}) => {
  await withFolder(async (project) => {
    fs.cpSync(testBuild, project, { recursive: true });
    putBack(path.join(project, 'dist/renderer/assets'), 'Spent there and in the Town.');
    putBack(path.join(project, 'dist/electron'), 'Make a donut');
    const { app, look, found } = await launchWatched({ project });
    await look('kitchen');
    await app.quit();
    expect(found()).toEqual(['kitchen, text: Spent there and in the Town.', 'kitchen, tray: Make a donut']);
  });
});

/** Turns `say('English')` into `'English'` in the bundles in `folder`, whatever `say` is called there. */
function putBack(folder, english) {
  const call = new RegExp(`[\\w$.]+\\((["'\`]${english}["'\`])\\)`);
  for (const name of fs.readdirSync(folder).filter((each) => each.endsWith('js'))) {
    const file = path.join(folder, name);
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(call, '$1'));
  }
}

test('so is a word in a name, a stylesheet, a canvas or a picture, or one that has come and gone', async ({
  launchWatched,
}) => {
  const { app, look, found } = await launchWatched();
  await app.page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('h1::after { content: "Sale" }');
    document.adoptedStyleSheets = [sheet];
    document.querySelector('h1').ariaLabel = 'Heading';
    new OffscreenCanvas(1, 1).getContext('2d').strokeText('Tip', 0, 0);
    new Image().src = `data:image/svg+xml,${encodeURIComponent('<svg><text x="1">Open</text></svg>')}`;
    document.body.appendChild(new Text('Gone')).remove();
  });
  await look('kitchen');
  expect(found().toSorted()).toEqual([
    'kitchen, aria-label: Heading',
    'kitchen, canvas: Tip',
    'kitchen, picture: Open',
    'kitchen, stylesheet: Sale',
    'kitchen, text: Gone',
  ]);
});
