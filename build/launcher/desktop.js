import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { missingLibraries, missingPrograms, requirePackages } from './debian.js';
import { SetupProblem } from './problem.js';
import { electronPath, runtimeFolder } from './runtime.js';
import { requireSandbox } from './sandbox.js';

const DESKTOP_PACKAGES = {
  Xvfb: 'xvfb',
  xauth: 'xauth',
  openbox: 'openbox',
  'dbus-launch': 'dbus-x11',
  trayer: 'trayer',
};

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

function isWayland() {
  const { WAYLAND_DISPLAY, XDG_SESSION_TYPE } = process.env;
  return process.platform === 'linux' && (Boolean(WAYLAND_DISPLAY) || XDG_SESSION_TYPE === 'wayland');
}

/** Finds Electron and its libraries, and sets this process's variables so that its children use them. */
export function prepareElectron() {
  process.env.ELECTRON_OVERRIDE_DIST_PATH = runtimeFolder();
  // Editors built on Electron leave this set in their terminals, and it turns Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  requirePackages(missingLibraries(electronPath()));
}

/**
 * Does some work with Electron ready and a desktop to show it on: the user's own, or else a virtual one.
 * Wayland will not do: there a window cannot be placed, take the focus or tell that it is minimised.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export function withDesktop(work) {
  prepareElectron();
  const checkedWork = () => {
    // A packaged game brings its own Electron.
    if (!process.env.PACKAGED_GAME) requireSandbox();
    return work();
  };
  return hasDisplay() && !isWayland() ? checkedWork() : withVirtualDesktop(checkedWork);
}

/**
 * A 1600×1000 screen with a window manager, a session bus and a tray, which all end with the work.
 * @template Result
 * @param {() => Promise<Result>} work
 * @param {string[]} [serverFlags] More arguments for Xvfb.
 */
export async function withVirtualDesktop(work, serverFlags = []) {
  requirePackages(missingPrograms(DESKTOP_PACKAGES));
  const folder = mkdtempSync(path.join(tmpdir(), 'donut-desktop-'));
  /** @type {import('node:child_process').ChildProcess[]} */
  const services = [];
  try {
    await startDesktop(folder, serverFlags, (program, args) => {
      // Detached, so that Ctrl+C reaches the work first and the desktop outlives it.
      const service = spawn(program, args, { detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
      services.push(service);
      return service;
    });
    return await work();
  } finally {
    for (const service of services.reverse()) {
      service.kill();
      service.stdout?.destroy();
      service.unref();
    }
    rmSync(folder, { recursive: true, force: true });
  }
}

/** @typedef {import('node:child_process').ChildProcessByStdio<null, import('node:stream').Readable, null>} Service */

/**
 * @param {string} folder
 * @param {string[]} serverFlags
 * @param {(program: string, args: string[]) => Service} start
 */
async function startDesktop(folder, serverFlags, start) {
  const authority = path.join(folder, 'authority');
  const cookie = randomBytes(16).toString('hex');
  /** @param {string} display */
  const admit = (display) =>
    execFileSync('xauth', ['-f', authority], { input: `add ${display} . ${cookie}\n`, stdio: 'pipe' });

  // The server takes any cookie in the file; clients look theirs up by the display number that it picks.
  admit(':0');
  const screen = ['-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset', ...serverFlags];
  const display = `:${await firstLine(start('Xvfb', ['-displayfd', '1', '-auth', authority, ...screen]))}`;
  admit(display);
  Object.assign(process.env, {
    DISPLAY: display,
    XAUTHORITY: authority,
    XDG_SESSION_TYPE: 'x11',
    GDK_BACKEND: 'x11',
    NO_AT_BRIDGE: '1',
  });
  delete process.env.WAYLAND_DISPLAY;
  // Tells the tests that they may start more such desktops, and run side by side.
  process.env.DONUT_VIRTUAL_DESKTOP = '1';

  const bus = start('dbus-daemon', ['--session', '--nofork', '--print-address']);
  process.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus);
  await firstLine(start('openbox', ['--sm-disable', '--startup', 'echo ready']));
  start('trayer', ['--edge', 'bottom', '--align', 'right', '--widthtype', 'request']);
}

/**
 * @param {Service} service
 * @returns {Promise<string>}
 */
async function firstLine(service) {
  const lines = createInterface(service.stdout);
  const [line] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  if (line === undefined) throw new SetupProblem(`${service.spawnfile} stopped as it was starting.`);
  return line;
}
