import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { app } from 'electron';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { claimAppId } from '../../../electron/app-id';
import { followStartAtLogin, setStartAtLogin } from '../../../electron/login/start-at-login';
import { Preferences } from '../../../electron/preferences';

vi.mock('electron', async () => ({ app: new (await import('node:events')).EventEmitter() }));

const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
let home;

function runOn(platform, execPath, system = {}) {
  vi.stubGlobal(
    'process',
    Object.create(process, { platform: { value: platform }, execPath: { value: execPath } }),
  );
  Object.assign(
    app,
    { name: 'Donuts', isPackaged: true, getPath: () => home, getAppPath: () => '/my project' },
    system,
  );
}

/** Starts the game, and gives a way to see its tick as a player would: by coming back to the window. */
function start() {
  const preferences = new Preferences(home, () => {}, log);
  followStartAtLogin(preferences, log);
  return () => (app.emit('browser-window-focus'), preferences.current.settings.startAtLogin);
}

beforeEach(() => {
  home = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-'));
  vi.stubEnv('APPIMAGE', undefined).stubEnv('APPDIR', undefined);
});

afterEach(() => {
  vi.unstubAllGlobals().unstubAllEnvs();
  app.removeAllListeners();
  fs.rmSync(home, { recursive: true });
});

// Its names could not be files on Windows.
describe.skipIf(process.platform === 'win32')('on Linux', () => {
  const file = () => path.join(home, 'autostart/donut-maker-clicker.desktop');
  const entry = () => fs.readFileSync(file(), 'utf8');
  const program = (name) => (fs.writeFileSync(path.join(home, name), ''), path.join(home, name));
  const runAppImage = (name) => {
    runOn('linux', '/tmp/.mount_1/game');
    vi.stubEnv('APPDIR', '/tmp/.mount_1').stubEnv('APPIMAGE', program(name));
  };

  it.each([
    ['deleted', () => fs.rmSync(file())],
    ['hidden', () => fs.appendFileSync(file(), 'Hidden=true\n')],
    ['switched off by GNOME', () => fs.appendFileSync(file(), 'X-GNOME-Autostart-enabled=false\n')],
  ])('the tick goes when the entry is %s, and can be put back', (_, switchOff) => {
    runOn('linux', program('game'));
    const isTicked = start();
    setStartAtLogin(true);
    expect(isTicked()).toBe(true);
    switchOff();
    expect(isTicked()).toBe(false);
    setStartAtLogin(true);
    expect(isTicked()).toBe(true);
  });

  it('the entry follows a newer AppImage, and keeps what the desktop added', () => {
    runAppImage('game-1.AppImage');
    setStartAtLogin(true);
    fs.appendFileSync(file(), 'Hidden=true\n');
    const before = entry();
    runAppImage('game-2.AppImage');
    expect(start()()).toBe(false);
    expect(entry()).toBe(before.replaceAll('game-1', 'game-2'));
    expect(entry()).toContain(
      `TryExec=${home}/game-2.AppImage\nExec="${home}/game-2.AppImage" "--in-tray"\n`,
    );
  });

  it.each(['game', 'a "b" $c `d` 100% \\ e\\'])(
    'another copy takes over from %s only once that is gone',
    (name) => {
      runOn('linux', program(name));
      setStartAtLogin(true);
      const before = entry();
      runOn('linux', program('other'));
      start();
      expect(entry()).toBe(before);
      fs.rmSync(path.join(home, name));
      start();
      expect(entry()).toContain(`\nExec="${home}/other" "--in-tray"\n`);
    },
  );

  it('an AppImage that merely started the game is not taken for it', () => {
    runAppImage('editor.AppImage');
    runOn('linux', '/electron', { isPackaged: false });
    setStartAtLogin(true);
    expect(entry()).toContain('\nExec="/electron" "/my project" "--in-tray"\n');
  });
});

describe('on Windows', () => {
  const PROGRAM = 'C:\\Program Files\\Donut Maker Clicker.exe';

  /** The Run key, read as Electron reads it: an unquoted path ends at its first space. */
  function registry() {
    const key = { command: '', approved: true };
    const programOf = (line) => /^"(.+?)"|^\S*/.exec(line)!.findLast(Boolean);
    const setLoginItemSettings = ({ openAtLogin, path: program, args }) =>
      Object.assign(key, { command: openAtLogin ? [program, ...args].join(' ') : '', approved: true });
    const getLoginItemSettings = ({ path: program }) => ({
      executableWillLaunchAtLogin: key.approved && programOf(key.command) === programOf(program),
    });
    return { key, setLoginItemSettings, getLoginItemSettings };
  }

  it('the tick follows Task Manager', () => {
    const system = registry();
    runOn('win32', PROGRAM, system);
    const isTicked = start();
    expect(isTicked()).toBe(false);
    setStartAtLogin(true);
    expect([isTicked(), system.key.command]).toEqual([true, `"${PROGRAM}" --in-tray`]);
    system.key.approved = false;
    expect(isTicked()).toBe(false);
  });

  it("only the packaged game takes the installer's id", () => {
    const installersId = /^appId: (.+)/m.exec(fs.readFileSync('electron-builder.yml', 'utf8'))![1];
    const setAppUserModelId = vi.fn();
    for (const isPackaged of [true, false]) {
      runOn('win32', PROGRAM, { isPackaged, setAppUserModelId });
      claimAppId();
    }
    expect(setAppUserModelId.mock.calls).toEqual([[installersId], [PROGRAM]]);
  });
});

describe('on macOS', () => {
  function loginItems(statusOnceAsked) {
    const item = { status: 'not-registered' };
    const setLoginItemSettings = ({ openAtLogin }) =>
      (item.status = openAtLogin ? statusOnceAsked : 'not-registered');
    return { item, setLoginItemSettings, getLoginItemSettings: () => item };
  }

  it('a bare Electron is never registered, but can be taken off', () => {
    const system = loginItems('enabled');
    runOn('darwin', '/Electron', { ...system, isPackaged: false });
    expect(() => setStartAtLogin(true)).toRefuse('loginItemNotChanged');
    expect(system.item.status).toBe('not-registered');
    system.item.status = 'enabled';
    setStartAtLogin(false);
    expect(system.item.status).toBe('not-registered');
  });

  it('the tick waits for approval in System Settings', () => {
    const system = loginItems('requires-approval');
    runOn('darwin', '/Game', system);
    const isTicked = start();
    expect(() => setStartAtLogin(true)).toRefuse('loginItemNotChanged');
    expect(isTicked()).toBe(false);
    system.item.status = 'enabled';
    expect(isTicked()).toBe(true);
  });
});
