import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { CDPSession, Page } from '@playwright/test';
import type { Game } from '../../shared/game/state';
import { launchApp } from '../e2e/support/app';
import { writeGame } from '../e2e/support/saves';
import { percentile, type Reading } from './reading';

/** In the order in which O goes through them. */
const OVERLAYS = [
  'no overlay',
  'what each makes',
  'un-manned',
  'what covers a lot',
  'districts',
  'building in hand',
];
/** There and back along a row, twice. */
const WALK = ['ArrowRight', 'ArrowLeft', 'ArrowRight', 'ArrowLeft'].flatMap((key) =>
  Array<string>(10).fill(key),
);
const WORK = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

/** The page's script, style and layout for a preview, as a building is walked over a full map under each overlay. */
export async function measureDrawing(game: Game): Promise<Reading[]> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-bench-'));
  writeGame(folder, game);
  const app = await launchApp(folder, { frozenAt: game.advancedTo });
  try {
    const { page } = app;
    await app.resize(1280, 800);
    await app.goTo('Town');
    await page.getByRole('gridcell', { name: /^D8,/ }).press('Enter');
    await page.keyboard.press('m');
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });

    // The first walk compiles the code and draws the pictures.
    await walk(page, session);
    const readings: Reading[] = [];
    for (const overlay of OVERLAYS) {
      await page.locator('.overlay-bar__caption', { hasText: 'Trying' }).waitFor({ state: 'hidden' });
      await page.waitForTimeout(500);
      const value = percentile(await walk(page, session), 0.95);
      readings.push({ name: `Town: drawing a preview, ${overlay}, p95`, value, unit: 'ms', atMost: 16 });
      await page.keyboard.press('o');
    }
    return readings;
  } finally {
    await app.quit();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function walk(page: Page, session: CDPSession): Promise<number[]> {
  const times: number[] = [];
  for (const key of WALK) {
    const before = await workDone(session);
    await page.keyboard.press(key);
    await page.waitForTimeout(150);
    times.push((await workDone(session)) - before);
  }
  return times;
}

/** In milliseconds of the page's thread. */
async function workDone(session: CDPSession): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.reduce((sum, { name, value }) => sum + (WORK.includes(name) ? value * 1000 : 0), 0);
}
