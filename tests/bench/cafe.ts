import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { type Game, newGame } from '../../shared/game/state';
import { launchApp } from '../e2e/support/app';
import { writeGame } from '../e2e/support/saves';
import { fullCafe } from '../unit/cafe/test-cafe';
import { lateGame } from './late-game';
import { percentile, type Reading } from './reading';

const LAPS = 8;
const LAP_TIME = 1000;
const PRESSES = 30;

/**
 * Runs in the page, and watches the canvas from outside. Everyone but the player is seated,
 * so a change in where the people are drawn is the player moving.
 */
const PROBE = `{
  const probe = (window.probe = { paints: 0, delays: [] });
  const { clearRect, drawImage } = CanvasRenderingContext2D.prototype;
  let [frames, countedAt, paintedAt, pressedAt, places, placesBefore] = [0, 0, 0, null, [], ''];
  const count = () => { frames += 1; countedAt = document.timeline.currentTime; requestAnimationFrame(count); };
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

export async function measureCafe(): Promise<Reading[]> {
  // A late game is slower to advance and to save, and both happen during a shift.
  return [...(await measureShift(newGame(Date.now(), 1))), ...(await measureShift(lateGame()))];
}

/** A furnished café with six orders showing, and the player running up and down with a full tray. */
async function measureShift(game: Game): Promise<Reading[]> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-bench-'));
  game.career.cafe = fullCafe();
  writeGame(folder, game);
  const app = await launchApp(folder);
  try {
    const { page } = app;
    await app.resize(1280, 800);
    await app.goTo('Café');
    await app.button('Resume').click();
    await page.waitForTimeout(2000);
    await page.evaluate(PROBE);
    const framesPerSecond = await runLaps(page);
    const delays = await tapKeys(page);
    return [
      { name: 'Café: frames painted a second', value: framesPerSecond, unit: 'fps', atLeast: 55 },
      {
        name: 'Café: key press to movement, p95',
        value: percentile(delays, 0.95),
        unit: 'frames',
        atMost: 2,
      },
    ];
  } finally {
    await app.quit();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

const backAndForth = (turn: number) => (turn % 2 ? 'ArrowRight' : 'ArrowLeft');

async function runLaps(page): Promise<number> {
  const sample = () => page.evaluate('({ paints: probe.paints, time: performance.now() })');
  const start = await sample();
  for (let lap = 0; lap < LAPS; lap++) await page.keyboard.press(backAndForth(lap), { delay: LAP_TIME });
  const end = await sample();
  return ((end.paints - start.paints) * 1000) / (end.time - start.time);
}

async function tapKeys(page): Promise<number[]> {
  await page.waitForTimeout(200);
  await page.evaluate('probe.delays = []');
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(backAndForth(press), { delay: 50 });
    await page.waitForTimeout(100);
  }
  const delays = await page.evaluate('probe.delays');
  if (delays.length < PRESSES)
    throw new Error(`Only ${delays.length} of ${PRESSES} presses moved the player`);
  return delays;
}
