import { setTimeout as pause } from 'node:timers/promises';
import { SECOND } from '../../shared/basics/time';
import { savedGame } from '../e2e/support/saves';
import { until } from './desk';
import { megabytesUsed, percentOfCore } from './processes';
import { percentile } from './reading';
import type { Subject } from './subject';

const LAUNCHES = 7;
const SETTLE = 4 * SECOND;
const WATCH = 10 * SECOND;
const TIMED_CLICKS = 200;
const CLICK_EVERY = SECOND / 20;
export const SOAK = { clicks: 20_000, reopenings: 100 };

/** The median for each. They take turns, so that a slow spell on the machine falls on all alike. */
export async function measureLaunches(subjects: Subject[]): Promise<number[]> {
  const times = subjects.map((): number[] => []);
  for (let round = 0; round < LAUNCHES; round++) {
    for (const [index, subject] of subjects.entries()) {
      const { launchMs, quit } = await subject.launch();
      times[index]!.push(launchMs);
      await quit();
    }
  }
  return times.map((each) => percentile(each, 0.5));
}

/** Left alone after one click, which starts the music: first in view, then minimised, then in the tray. */
export function measureIdle(subject: Subject) {
  const { desk } = subject;
  return subject.whileOpen(async (pid) => {
    const watch = async () => {
      await pause(SETTLE);
      return { cpu: await percentOfCore(pid, WATCH), memory: megabytesUsed(pid) };
    };
    subject.pointAtDonut();
    desk.click();
    desk.pointAway();
    const visible = await watch();

    const restore = desk.minimiseWindow();
    await until('the window is minimised', () => !subject.isPlayable());
    const minimised = await watch();

    restore();
    await until('the window is restored', subject.isPlayable);
    await closeWindow(subject);
    return { visible, minimised, tray: await watch() };
  });
}

/** The time from a click to the count changing on screen, and then what long play does to memory. */
export async function measurePlay(subject: Subject) {
  const clicksSaved = () => savedGame(subject.profile).career.kitchen.clicks;
  let clicksAtStart = 0;
  const result = await subject.whileOpen(async (pid) => {
    const settledMemory = () => pause(SETTLE).then(() => megabytesUsed(pid));
    clicksAtStart = clicksSaved();
    await pause(SECOND);
    const clickMs = percentile(await timeClicks(subject), 0.95);
    const before = await settledMemory();

    await clickFast(subject);
    const afterClicks = await settledMemory();
    for (let count = 0; count < SOAK.reopenings; count++) {
      await closeWindow(subject);
      subject.desk.clickTrayIcon();
      await until('the window is back', subject.isPlayable, 10);
    }
    // As before the soak, the music is playing.
    subject.pointAtDonut();
    subject.desk.click();
    const afterReopenings = await settledMemory();
    return { clickMs, growth: 100 * (Math.max(afterClicks, afterReopenings) / before - 1) };
  });

  const counted = clicksSaved() - clicksAtStart;
  if (counted < TIMED_CLICKS + SOAK.clicks) throw new Error(`The game counted only ${counted} clicks`);
  return result;
}

/** A click waits for the one before it to show, so that each change on screen is laid to the right click. */
async function timeClicks(subject: Subject): Promise<number[]> {
  const { desk, count } = subject;
  const times = [];
  subject.pointAtDonut();
  for (let click = 0; click < TIMED_CLICKS; click++) {
    const before = desk.look(count);
    const clickedAt = performance.now();
    desk.click();
    times.push((await until('the count changes', () => !desk.look(count).equals(before), 1)) - clickedAt);
    await pause(Math.max(0, clickedAt + CLICK_EVERY - performance.now()));
  }
  return times;
}

/** In bursts, each waiting for the game's answer: at 20 a second this would take a quarter of an hour. */
async function clickFast(subject: Subject): Promise<void> {
  const { desk, count } = subject;
  const burst = 25;
  for (let done = 0; done < SOAK.clicks; done += burst) {
    const before = desk.look(count);
    for (let click = 0; click < burst; click++) desk.click();
    await pause(30);
    await until('the count changes', () => !desk.look(count).equals(before));
  }
}

async function closeWindow(subject: Subject): Promise<void> {
  subject.desk.closeWindow();
  await until('the window has closed', () => !subject.isPlayable());
}
