import fs from 'node:fs';
import path from 'node:path';
import { SECOND } from '../../../shared/basics/time';
import { expect, test } from '../support/test';
import { TOURS } from './tour';

/** Ends this game's own graphics process, and waits until the page has another. */
async function loseGraphics(app) {
  const witness = await app.page.evaluateHandle(async () => {
    const canvas = document.createElement('canvas');
    canvas.getContext('2d').fillRect(0, 0, 1, 1);
    await new Promise(requestAnimationFrame);
    return { canvas, restored: new Promise((resolve) => (canvas.oncontextrestored = () => resolve())) };
  });
  await app.inMain(({ app: game }) => {
    process.kill(game.getAppMetrics().find(({ type }) => type === 'GPU').pid, 'SIGKILL');
  });
  await witness.evaluate(({ restored }) => restored);
}

/** What the screen shows of a part of the window, once it has stopped changing. */
async function stillPicture(part) {
  let [earlier, latest] = [null, null];
  const isStill = async () => {
    [earlier, latest] = [latest, (await part.screenshot()).toString('base64')];
    return earlier === latest;
  };
  await expect.poll(isStill, { intervals: [600] }).toBe(true);
  return latest;
}

async function expectPicture(part, picture) {
  await expect.poll(async () => (await part.screenshot()).toString('base64') === picture).toBe(true);
}

test('every picture comes back each time that the graphics process is lost, and each loss is logged', async ({
  launch,
  folder,
}) => {
  // A curve that is redrawn in a patch is smoothed a shade differently from one that is drawn whole.
  const app = await launch({ game: TOURS['a late game'].game(), args: ['--disable-partial-raster'] });
  const { page } = app;
  await app.resize(900, 600);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  async function expectSurvives(selector) {
    const part = page.locator(selector);
    const before = await stillPicture(part);
    await loseGraphics(app);
    await expectPicture(part, before);
    return before;
  }

  const bakery = await expectSurvives('.bakery__scene');
  await expectSurvives('.donut');
  await app.button('Stats').click();
  await expectSurvives('.stats__chart');
  await page.keyboard.press('Escape');
  await app.goTo('Café');
  await expectSurvives('.cafe__stage');
  await app.goTo('Town');
  await expectSurvives('.town-map');

  // The bakery was off the page for the last two.
  await app.goTo('Kitchen');
  await expectPicture(page.locator('.bakery__scene'), bakery);
  const log = fs.readFileSync(path.join(folder, 'logs/game.log'), 'utf8');
  expect(log.match(/GPU process has gone/g)).toHaveLength(5);
});

test('the game is saved as soon as the graphics process is lost', async ({ launch, folder }) => {
  const app = await launch({ seed: () => {} });
  const savedAt = () => JSON.parse(fs.readFileSync(path.join(folder, 'save.json'), 'utf8')).advancedTo;
  const before = savedAt();
  await app.moveClock(SECOND);
  await loseGraphics(app);
  expect(savedAt()).toBe(before + SECOND);
});
