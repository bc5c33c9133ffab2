import path from 'node:path';
import { toSave } from '../../../shared/save/format';
import { readImport } from '../../../shared/save/read';
import { PROJECT } from '../support/app';
import { expect, test } from '../support/test';

const ask = (page, name, payload) =>
  page.evaluate((request) => window.bridge.request(...request), [name, payload]);

test('a malformed command is refused and changes nothing', async ({ launch }) => {
  const { page } = await launch({ seed: (game) => (game.career.kitchen.branch.run.core.autoClickers = 3) });
  const snapshot = async () => toSave(readImport((await ask(page, 'exportSave', null)).answer));
  await ask(page, 'command', { place: 'kitchen', action: { type: 'click' } });
  const before = await snapshot();
  expect(before.career.kitchen.branch.run.core.donuts).toBe('1');

  for (const [name, payload] of [
    ['command', null],
    ['command', 'click'],
    ['command', { place: 'attic', action: { type: 'click' } }],
    ['command', { place: 'kitchen', action: { type: 'giveDonuts', donuts: 1e9 } }],
    ['command', { place: 'kitchen', action: { type: 'click', times: -1 } }],
    ['command', { place: 'kitchen', action: { type: 'click', donuts: '1e9' } }],
    ['command', { place: 'kitchen', action: { type: 'buy', item: '__proto__' } }],
    ['command', { place: 'town', action: { type: 'place', building: 'garage', x: NaN, y: 0 } }],
    ['changeSettings', { musicVolume: 11 }],
    ['constructor', null],
  ]) {
    expect(await ask(page, name, payload)).toEqual({
      ok: false,
      reason: expect.stringMatching(/malformed|no such request/),
    });
  }
  expect(await snapshot()).toEqual(before);
});

test('a page other than the game’s is not listened to', async ({ launch }) => {
  const app = await launch();
  const outcome = await app.inMain(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('about:blank');
      return other.webContents.executeJavaScript('bridge.request("exportSave", null)');
    },
    path.join(PROJECT, 'dist/electron/preload.cjs'),
  );
  expect(outcome).toEqual({ ok: false, reason: expect.stringContaining('own page') });
});

test('the page has no Node, and cannot run inline script, fetch, navigate or open anything', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const address = page.url();
  const abilities = await page.evaluate(async () => {
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'globalThis.ranInline = true' }),
    );
    return {
      node: [typeof require, typeof process],
      bridge: Object.keys(window.bridge),
      ranInline: Boolean(globalThis.ranInline),
      fetched: await fetch('data:,donut').then(
        () => true,
        () => false,
      ),
      opened: window.open('about:blank') !== null,
      notifications: await Notification.requestPermission(),
    };
  });
  expect(abilities).toEqual({
    node: ['undefined', 'undefined'],
    bridge: ['request', 'onUpdate', 'language'],
    ranInline: false,
    fetched: false,
    opened: false,
    notifications: 'denied',
  });

  for (const link of ['https://example.invalid/', 'file:///', ''])
    expect(await ask(page, 'openLink', link)).toMatchObject({ ok: false });
  expect(await app.recorded('links')).toEqual([]);

  const navigation = await app.inMain(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const attempt = new Promise((resolve) => webContents.once('will-frame-navigate', resolve));
    await webContents.executeJavaScript('location.href = "elsewhere.html"');
    const { sandbox, contextIsolation } = webContents.getLastWebPreferences();
    return {
      refused: (await attempt).defaultPrevented,
      address: webContents.getURL(),
      sandbox,
      contextIsolation,
    };
  });
  expect(navigation).toEqual({ refused: true, address, sandbox: true, contextIsolation: true });
});
