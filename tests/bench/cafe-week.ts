import fs from 'node:fs';
import path from 'node:path';
import { STEPS_PER_SECOND } from '../../shared/cafe/content/timing';
import type { Game } from '../../shared/game/state';
import { busiestShift } from '../e2e/cafe/week-shifts';
import { duringShift, runLaps } from './cafe-shift';
import type { Reading } from './reading';

const FRAME = 1000 / 60;
/** A save's file is stamped part of the way through it. A frame dropped this close to that is laid at its door. */
const NEAR_A_SAVE = 3 * FRAME;
const SCREENS = [60, 120, 144];
const WATCH_TIME = 5000;

/** Runs in the page. Xvfb has only a 60 Hz screen, so a timer stands in for the beat of any other. */
const SCREEN = `{
  const requests = new Map();
  let lastRequest = 0;
  window.hertz = 60;
  window.requestAnimationFrame = (frame) => (requests.set(++lastRequest, frame), lastRequest);
  window.cancelAnimationFrame = (request) => requests.delete(request);
  const beat = () => {
    const period = 1000 / window.hertz;
    const time = Math.floor(performance.now() / period) * period;
    const frames = [...requests.values()];
    requests.clear();
    for (const frame of frames) frame(time);
    setTimeout(beat, Math.ceil(time + period - performance.now()));
  };
  beat();
}`;

/** The shift's step at the next view, and when that came. */
const NEXT_STEP = `new Promise((resolve) =>
  window.bridge.onUpdate(({ view }) => resolve({ view, time: performance.now() })),
).then(({ view, time }) => ({ steps: JSON.parse(view).screen.view.shift.steps, time }))`;

export function measureBusiestWeek(game: Game): Promise<Reading[]> {
  return duringShift(game, busiestShift(), async ({ page, folder }) => {
    const saves = watchSaves(folder);
    const framesPerSecond = await runLaps(page).finally(saves.stop);
    const dropped = droppedNear(saves.times, await page.evaluate('probe.shownAt'));
    const readings: Reading[] = [
      { name: 'Busiest week: frames painted a second', value: framesPerSecond, unit: 'fps', atLeast: 55 },
      { name: 'Busiest week: frames dropped while saving', value: dropped, unit: '', atMost: 0 },
    ];
    await page.evaluate(SCREEN);
    for (const hertz of SCREENS) {
      const value = await speedErrorAt(page, hertz);
      readings.push({ name: `Busiest week: error in speed at ${hertz} Hz`, value, unit: '%', atMost: 1 });
    }
    return readings;
  });
}

function watchSaves(folder: string) {
  const times = new Set<number>();
  const watcher = fs.watch(fs.realpathSync.native(folder), (_, name) => {
    if (name === 'save.json') times.add(fs.statSync(path.join(folder, name)).mtimeMs);
  });
  return { times, stop: () => watcher.close() };
}

function droppedNear(saves: Set<number>, shownAt: number[]): number {
  if (saves.size === 0) throw new Error('The game never saved');
  return shownAt.reduce((dropped, time, index) => {
    const before = shownAt[index - 1] ?? time;
    const isNear = [...saves].some((save) => save > before - NEAR_A_SAVE && save < time + NEAR_A_SAVE);
    return dropped + (isNear ? Math.max(0, Math.round((time - before) / FRAME) - 1) : 0);
  }, 0);
}

async function speedErrorAt(page, hertz: number): Promise<number> {
  await page.evaluate(`window.hertz = ${hertz}`);
  const start = await page.evaluate(NEXT_STEP);
  await page.waitForTimeout(WATCH_TIME);
  const end = await page.evaluate(NEXT_STEP);
  const stepsDue = ((end.time - start.time) * STEPS_PER_SECOND) / 1000;
  return Math.abs((end.steps - start.steps) / stepsDue - 1) * 100;
}
