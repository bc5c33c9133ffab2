import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { CDPSession } from '@playwright/test';
import type { Game } from '../../shared/game/state';
import { launchApp } from '../e2e/support/app';
import { writeGame } from '../e2e/support/saves';
import { percentile } from './reading';

const OVERLAYS = 5;
const STEPS = 20;
const WORK = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

/** The page's own work for a preview, as a building is walked over a full map: the p95 of the slowest overlay. */
export async function drawingTime(game: Game): Promise<number> {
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

    const worst: number[] = [];
    for (let overlay = 0; overlay < OVERLAYS; overlay += 1) {
      await page.keyboard.press('o');
      await page.waitForTimeout(1500);
      const times: number[] = [];
      for (let step = 0; step < STEPS; step += 1) {
        const before = await workDone(session);
        await page.keyboard.press(step < STEPS / 2 ? 'ArrowRight' : 'ArrowLeft');
        await page.waitForTimeout(150);
        times.push((await workDone(session)) - before);
      }
      worst.push(percentile(times, 0.95));
    }
    return Math.max(...worst);
  } finally {
    await app.quit();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** In milliseconds of the page's thread. */
async function workDone(session: CDPSession): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.reduce((sum, { name, value }) => sum + (WORK.includes(name) ? value * 1000 : 0), 0);
}
