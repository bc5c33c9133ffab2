import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Cafe } from '../../shared/cafe/state';
import type { Game } from '../../shared/game/state';
import { launchApp } from '../e2e/support/app';
import { writeGame } from '../e2e/support/saves';
import type { Reading } from './reading';

const LAPS = 8;
const LAP_TIME = 1000;
/** Long enough for the sprites to be made. */
const WARM_UP = 3000;

/**
 * Runs in the page, and watches the canvas from outside. While everyone but the player is seated,
 * a change in where the people are drawn is the player moving.
 */
const PROBE = `{
  const probe = (window.probe = { paints: 0, delays: [], shownAt: [] });
  const { clearRect, drawImage } = CanvasRenderingContext2D.prototype;
  let [frames, countedAt, paintedAt, pressedAt, places, placesBefore] = [0, 0, 0, null, [], ''];
  const count = () => {
    frames += 1;
    countedAt = document.timeline.currentTime;
    requestAnimationFrame(count);
  };
  count();
  addEventListener('keydown', () => (pressedAt = frames), true);

  CanvasRenderingContext2D.prototype.drawImage = function (image, x, y, width, height) {
    if (height > 134 && height < 142) places.push(x);
    drawImage.apply(this, arguments);
  };
  CanvasRenderingContext2D.prototype.clearRect = function () {
    // A frame that is painted twice counts once.
    if (paintedAt !== document.timeline.currentTime) probe.paints += 1;
    paintedAt = document.timeline.currentTime;
    probe.shownAt.push(performance.timeOrigin + paintedAt);
    places = [];
    queueMicrotask(() => {
      const now = places.sort().join();
      // The probe counts a frame either just before or just after the game paints it.
      if (pressedAt !== null && now !== placesBefore) {
        probe.delays.push(frames - pressedAt + (countedAt === document.timeline.currentTime ? 0 : 1));
        pressedAt = null;
      }
      placesBefore = now;
    });
    clearRect.apply(this, arguments);
  };
}`;

/** Resumes the shift in `cafe`, and hands the running game to `measure` with the probe in its page. */
export async function duringShift(game: Game, cafe: Cafe, measure: (app) => Promise<Reading[]>) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-bench-'));
  writeGame(folder, { ...game, career: { ...game.career, cafe } });
  const app = await launchApp(folder);
  try {
    await app.resize(1280, 800);
    await app.goTo('Café');
    await app.button('Resume').click();
    await app.page.waitForTimeout(WARM_UP);
    await app.page.evaluate(PROBE);
    return await measure(app);
  } finally {
    await app.quit();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const backAndForth = (turn: number) => (turn % 2 ? 'ArrowRight' : 'ArrowLeft');

/** Runs the player up and down, and returns the frames painted a second. */
export async function runLaps(page): Promise<number> {
  const sample = () => page.evaluate('({ paints: probe.paints, time: performance.now() })');
  const start = await sample();
  for (let lap = 0; lap < LAPS; lap++) await page.keyboard.press(backAndForth(lap), { delay: LAP_TIME });
  const end = await sample();
  return ((end.paints - start.paints) * 1000) / (end.time - start.time);
}
