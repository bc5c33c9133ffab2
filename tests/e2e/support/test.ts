import { test as base, expect } from '@playwright/test';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { withVirtualDesktop } from '../../../build/launcher/desktop.js';
import { newGame } from '../../../shared/game/state';
import { accessibilityFaults } from './accessibility';
import { launchApp } from './app';
import { writeGame } from './saves';

export { accessibilityFaults, expect };

/** When the tests' clock stands, until one of them moves it. */
export const START = Date.UTC(2026, 2, 1, 9);

export const test = base.extend({
  /** Where the desktop is a virtual one, each worker has its own. */
  desktop: [
    ({}, use) => (process.env.DONUT_VIRTUAL_DESKTOP ? withVirtualDesktop(use) : use()),
    { scope: 'worker', auto: true },
  ],

  /** An empty user-data folder. */
  folder: async ({}, use) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-'));
    await use(folder);
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  /**
   * Starts the game on `folder`, with the clock frozen at `at`. `seed` edits a new game, which is saved there
   * first; `game` is saved as it is; with neither, the folder is opened as it was left. An error in the page fails the test.
   * `env`, `project` and `args` are as for `launchApp`.
   */
  launch: async ({ folder }, use) => {
    const apps = [];
    await use(
      async ({
        seed,
        game = seed && newGame(START, 1),
        at = game?.advancedTo ?? START,
        realClock = false,
        ...options
      } = {}) => {
        seed?.(game);
        if (game) writeGame(folder, game);
        const app = await launchApp(folder, {
          frozenAt: realClock ? undefined : at,
          paced: true,
          roomyHeap: true,
          ...options,
        });
        apps.push(app);
        return app;
      },
    );
    for (const app of apps) await app.quit();
    expect(apps.flatMap(({ pageErrors }) => pageErrors)).toEqual([]);
  },
});

export async function expectAccessible(page) {
  expect(await accessibilityFaults(page)).toEqual([]);
}
