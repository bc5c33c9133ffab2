import { expect } from '@playwright/test';
import { halfFilledBook } from '../recipes/books';

/** Waits for the counter-top that `how` opens, which is the header's button unless told. */
export async function openCounterTop(app, how = () => app.button('Counter-top').click()) {
  const isCounterTop = (page) => page.url().includes('counter-top.html');
  await how();
  await expect.poll(() => app.electron.windows().some(isCounterTop)).toBe(true);
  const page = app.electron.windows().find(isCounterTop);
  page.on('pageerror', (error) => app.pageErrors.push(error.stack));
  await expect(page.getByTestId('donut-count')).not.toBeEmpty();
  return {
    page,
    button: (name) => page.getByRole('button', { name }),
    window: (...call) => callWindow(app, 'counter-top.html', ...call),
  };
}

/** Calls a method of the BrowserWindow that shows this file. */
function callWindow(app, file, method, ...args) {
  return app.inMain(
    ({ BrowserWindow }, [shown, name, values]) => {
      const windows = BrowserWindow.getAllWindows();
      return windows.find(({ webContents }) => webContents.getURL().includes(shown))[name](...values);
    },
    [file, method, args],
  );
}

export async function closeGameWindow(app) {
  await Promise.all([app.page.waitForEvent('close'), callWindow(app, 'index.html', 'close')]);
}

/** Five donuts a second, a golden donut, and several things ready. */
export function somethingOfEverything(game) {
  halfFilledBook(game);
  game.career.kitchen.branch.run.core.autoClickers = 5;
  game.career.kitchen.golden.waiting = 1;
}
