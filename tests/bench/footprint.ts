import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../shared/basics/time';
import { savedGame } from '../e2e/support/saves';
import { until } from './desk';
import { megabytesUsed, percentOfCore } from './processes';
import { percentile } from './reading';
import type { Subject } from './subject';

const LAUNCHES = 31;
const SETTLE = 4 * SECOND;
/** V8 compacts its heap once, some ten seconds after the window closes. That is not the cost of staying open. */
const SETTLE_IN_TRAY = 14 * SECOND;
/** Long enough for garbage to be collected, so that only what is kept is counted. */
const SETTLE_AFTER_PLAY = 10 * SECOND;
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

async function watch(pid: number, settle = SETTLE) {
  await pause(settle);
  return { cpu: await percentOfCore(pid, WATCH), memory: megabytesUsed(pid) };
}

/** Left alone after one click, which starts the music. */
function watchVisible(subject: Subject, pid: number) {
  subject.pointAtDonut();
  subject.desk.click();
  subject.desk.pointAway();
  return watch(pid);
}

export function measureVisible(subject: Subject, settings = {}) {
  return subject.whileOpen((pid) => watchVisible(subject, pid), settings);
}

/** CPU in the second minute, when V8 has done the compiling and compacting that follow a launch. */
export function measureSecondMinute(subject: Subject, settings = {}): Promise<number> {
  return subject.whileOpen(async (pid) => {
    await Promise.all([watchVisible(subject, pid), pause(MINUTE)]);
    return percentOfCore(pid, MINUTE);
  }, settings);
}

/** Left alone: first in view, then minimised, then in the tray. */
export function measureIdle(subject: Subject) {
  const { desk } = subject;
  return subject.whileOpen(async (pid) => {
    const visible = await watchVisible(subject, pid);

    const restore = desk.minimiseWindow();
    await until('the window is minimised', () => !subject.isPlayable());
    const minimised = await watch(pid);

    restore();
    await closeWindow(subject);
    return { visible, minimised, tray: await watch(pid, SETTLE_IN_TRAY) };
  });
}

/** The time from a click to the count changing on screen, and then what long play does to memory. */
export function measurePlay(subject: Subject) {
  return subject.whileOpen(async (pid) => {
    const settledMemory = () => pause(SETTLE_AFTER_PLAY).then(() => megabytesUsed(pid));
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
    // Exactly 50 ms is three frames, and would land every click at the same point in a frame.
    const wobble = ((click * 7) % 17) - 8;
    await pause(Math.max(0, clickedAt + CLICK_EVERY + wobble - performance.now()));
  }
  return times;
}

/**
 * At 200 a second: 20 would take a quarter of an hour, and 500 pile up as unhandled input. Even so a few
 * never reach the page, so it goes on until the save, written each second, has counted them all.
 */
async function clickFast({ desk, profile }: Subject): Promise<void> {
  const clicksSaved = () => savedGame(profile).career.kitchen.clicks;
  const goal = clicksSaved() + SOAK.clicks;
  for (let saved = clicksSaved(); saved < goal; saved = clicksSaved()) {
    for (let sent = 1; sent <= 500; sent++) {
      desk.click();
      if (sent % 10 === 0) await pause(50);
    }
    await until('more clicks are saved', () => clicksSaved() > saved, 50);
  }
}

async function closeWindow(subject: Subject): Promise<void> {
  // Xvfb draws the pointer into the screen, where it would hide the icing.
  subject.desk.pointAway();
  await until('the window is open', subject.isPlayable);
  subject.desk.closeWindow();
  await until('the window has closed', () => !subject.isPlayable());
  await pause(50);
}
