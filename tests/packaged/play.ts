import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium, expect, type Page } from '@playwright/test';

/** Runs a command to its end, and fails with what it printed. */
export function succeed(program: string, args: string[], cwd?: string): void {
  // Under `npm run`, these would point npm back at this checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/.test(name),
    ),
  );
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  expect(status, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
}

/** Clicks, buys, quits, and finds it all there on reopening. */
export async function playAndReopen(program: string, args: string[], folder: string): Promise<void> {
  await visit(program, args, folder, async (page) => {
    await expect(page.getByTestId('donut-count')).toHaveText('0');
    await page.getByRole('button', { name: 'Make a donut' }).click({ clickCount: 13 });
    await expect(page.getByTestId('donut-count')).toHaveText('13');
    await page.getByRole('button', { name: 'Buy Donut Multiplier' }).click();
    await expect(page.getByTestId('donut-count')).toHaveText('3');
  });
  await visit(program, args, folder, async (page) => {
    await expect(page.getByTestId('donut-count')).toHaveText('3');
    await expect(page.getByTestId('click-value')).toHaveText('1.2');
    await openEveryPlace(page);
  });
}

export async function openEveryPlace(page: Page): Promise<void> {
  // These are loaded on demand, so a file missing from the package would show only now.
  for (const place of ['Café', 'Town']) {
    await page.getByRole('tab', { name: place }).click();
    await expect(page.getByRole('tabpanel', { name: place }).getByRole('button').first()).toBeVisible();
  }
  // So is the worker, which a thread of its own must read from the archive.
  const assigned = await page.evaluate(() =>
    window.bridge.request('command', { place: 'town', action: { type: 'assignBest' } }),
  );
  expect(assigned).toMatchObject({ ok: true });
}

/** A fuse shuts the inspector that Playwright's Electron launcher needs, so this connects as it would to a browser. */
export async function visit(
  program: string,
  args: string[],
  folder: string,
  play: (page: Page) => Promise<void>,
) {
  const game = spawn(program, [...args, `--user-data-dir=${folder}`, '--remote-debugging-port=0'], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exit = once(game, 'exit');
  try {
    const [context] = (await chromium.connectOverCDP(await debuggerAddress(game.stderr))).contexts();
    const page = context!.pages()[0] ?? (await context!.waitForEvent('page'));
    await play(page);
    // The page may be gone before Playwright hears that its click has landed. The exit code tells.
    await page
      .locator('.masthead__entry--exit')
      .click()
      .catch(() => {});
    await expect.poll(() => game.exitCode).toBe(0);
  } finally {
    game.kill();
    await exit;
  }
}

function debuggerAddress(output: NodeJS.ReadableStream): Promise<string> {
  const printed: string[] = [];
  return new Promise((resolve, reject) => {
    createInterface(output)
      .on('line', (line) => {
        printed.push(line);
        const address = /^DevTools listening on (\S+)/.exec(line)?.[1];
        if (address) resolve(address);
      })
      .on('close', () => reject(new Error(`The game did not open:\n${printed.join('\n')}`)));
  });
}
