import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createPackage, extractAll } from '@electron/asar';
import { requirePackages } from '../../build/launcher/debian.js';
import { isRoot } from '../../build/launcher/programs.js';
import { savedGame } from '../e2e/support/saves';
import { expect, test } from '../e2e/support/test';
import {
  allowsSetuidSandbox,
  isRunning,
  OrdinaryUser,
  processesOf,
  statusOf,
  USER,
  type RunningGame,
} from './ordinary-user';
import { openEveryPlace, succeed } from './play';
import { CAN_BUILD_DEB, NAME, released, VERSION } from './release';

const DEB = released(`${process.arch === 'x64' ? 'amd64' : process.arch}.deb`);
const NEXT_VERSION = `${VERSION}+next`;
const output = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8' }).trim();
const isInstalled = (name: string) =>
  spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name], { encoding: 'utf8' })
    .stdout === 'installed';

test.skip(!CAN_BUILD_DEB, 'Building a .deb needs Linux and dpkg-deb.');

test('the .deb says what it needs, and names no address that it lacks', () => {
  const field = (name: string) => output('dpkg-deb', '--field', DEB, name);
  expect([field('Package'), field('Version'), field('Recommends')]).toEqual([NAME, VERSION, '']);
  expect(field('Depends')).toMatch(/^libc6 /);
  expect(field('Homepage')).toMatch(/^(https:.+)?$/);
  expect(field('Description')).toMatch(/^(?!an? )[a-z].{10,70}\n \S/);
});

test.describe('the installed .deb', () => {
  test.describe.configure({ mode: 'serial' });
  test.skip(!isRoot(), 'Installing a package needs root.');
  test.skip(
    !process.env.DONUT_VIRTUAL_DESKTOP,
    "Another user cannot share root's own desktop. Unset DISPLAY.",
  );
  test.skip(
    () => isInstalled(NAME) && !process.env.CI,
    'The game is installed here, and this would remove it.',
  );
  test.skip(!allowsSetuidSandbox(), 'This machine forbids what the sandbox needs.');

  let user: OrdinaryUser;
  let game: RunningGame;
  let installedFiles: string[];
  let scratch: string;
  let nextVersion: string;
  const contents = () => path.join(scratch, 'contents');
  const donuts = () => game.page.getByTestId('donut-count');

  /** The page may be gone before Playwright hears that its click has landed. */
  async function leaveBy(button: string): Promise<void> {
    const { page, pid } = game;
    await page
      .getByRole('button', { name: button })
      .click()
      .catch(() => {});
    await expect.poll(() => isRunning(pid)).toBe(false);
  }

  async function expectSandboxed(): Promise<void> {
    const [page] = await processesOf(game.browser, 'renderer');
    expect(new Set([game.pid, page!].flatMap((pid) => statusOf(pid, 'Uid')))).toEqual(
      new Set([String(USER)]),
    );
    expect(statusOf(page!, 'Seccomp')).toEqual(['2']);
    expect(statusOf(page!, 'NSpid').length).toBeGreaterThan(statusOf(game.pid, 'NSpid').length);
  }

  test.beforeAll(() => {
    requirePackages(['libnotify4', 'xdg-utils', 'x11-utils'].filter((name) => !isInstalled(name)));
    scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-deb-'));
    user = new OrdinaryUser();
    succeed('dpkg', ['--install', DEB]);
    installedFiles = output('dpkg', '--listfiles', NAME)
      .split('\n')
      .filter((file) => file.includes(NAME));
  });

  test.afterAll(async () => {
    await user.leave();
    fs.rmSync(scratch, { recursive: true, force: true });
    succeed('dpkg', ['--purge', NAME]);
  });

  test('is whole, and has its copyright and changelog', () => {
    expect(
      output('dpkg', '--verify', NAME)
        .split('\n')
        .filter((line) => line.includes('/opt/')),
    ).toEqual([]);
    // From the package, since a slim system's dpkg leaves documents out.
    succeed('dpkg-deb', ['--raw-extract', DEB, contents()]);
    const document = (name: string) => fs.readFileSync(path.join(contents(), 'usr/share/doc', NAME, name));
    expect(String(document('copyright'))).toMatch(/Copyright \(c\).+LICENSES\.chromium\.html/s);
    expect(String(gunzipSync(document('changelog.gz')))).toContain(`${NAME} (${VERSION}) `);
  });

  test('is played in the sandbox by an ordinary user, under the name in the menu', async () => {
    game = await user.startGame();
    await game.page.getByRole('button', { name: 'Make a donut' }).click({ clickCount: 13 });
    await expect(donuts()).toHaveText('13');
    await expectSandboxed();

    const entry = fs.readFileSync(`/usr/share/applications/${NAME}.desktop`, 'utf8');
    const key = (name: string) => new RegExp(`^${name}=(.*)`, 'm').exec(entry)?.[1];
    expect(key('Name')).toBe('Donut Maker Clicker');
    expect(key('Exec')).toBe(`${fs.realpathSync(`/usr/bin/${NAME}`)} %U`);
    // A desktop finds a window's entry by either of these.
    await expect.poll(windowClasses).toMatch(new RegExp(`"(${key('StartupWMClass')}|${NAME})"`));
    await leaveBy('Exit game');
  });

  test('is still sandboxed where user namespaces are off', async () => {
    await user.loseUserNamespaces();
    game = await user.startGame();
    await expect(donuts()).toHaveText('13');
    await expectSandboxed();
  });

  test('asks for a restart when upgraded while running, and then has the same game', async () => {
    await game.page.getByRole('button', { name: 'Buy Donut Multiplier' }).click();
    await expect(donuts()).toHaveText('3');
    await expect(game.page.getByRole('alert')).toBeEmpty();
    nextVersion = await buildNextVersion(contents());
    succeed('dpkg', ['--install', nextVersion]);
    await expect(game.page.getByRole('alert')).toContainText('The game has been updated');

    game = await user.meetGame(() => leaveBy('Restart'));
    await expect(donuts()).toHaveText('3');
    await expect(game.page.getByRole('alert')).toBeEmpty();
    await openEveryPlace(game.page);
    await expectSandboxed();
    expect(fs.readFileSync(path.join(user.saveFolder, 'logs/game.log'), 'utf8')).toContain(
      `Started ${NEXT_VERSION}`,
    );
  });

  test('restarts itself when opened from the tray after an upgrade', async () => {
    await Promise.all([game.page.waitForEvent('close'), game.page.evaluate(() => void setTimeout(close))]);
    succeed('dpkg', ['--install', nextVersion]);
    const { pid } = game;
    game = await user.meetGame(() => user.startAgain());
    expect(game.pid).not.toBe(pid);
    await expect(donuts()).toHaveText('3');
  });

  test('is removed without a trace, and the save is kept', async () => {
    succeed('dpkg', ['--purge', NAME]);
    await expect(game.page.getByRole('alert')).toContainText('The game has been uninstalled');
    await leaveBy('Exit game');
    expect(installedFiles.filter((file) => fs.lstatSync(file, { throwIfNoEntry: false }))).toEqual([]);
    expect(savedGame(user.saveFolder).career.kitchen.branch.run.core.donuts.toNumber()).toBe(3);
  });
});

function windowClasses(): string {
  const windows = output('xprop', '-root', '_NET_CLIENT_LIST').match(/0x\w+/g) ?? [];
  return windows.map((id) => output('xprop', '-id', id, 'WM_CLASS')).join();
}

/** From the unpacked package in `root`: a later version, whose archive has every file in a new place. */
async function buildNextVersion(root: string): Promise<string> {
  const edit = (file: string, before: string, after: string) =>
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(before, after));
  const archive = path.join(root, 'opt', NAME, 'resources/app.asar');
  const contents = `${archive}.contents`;
  extractAll(archive, contents);
  edit(path.join(contents, 'package.json'), `"${VERSION}"`, `"${NEXT_VERSION}"`);
  fs.writeFileSync(path.join(contents, 'build/added.txt'), 'This comes first, and moves all the rest.');
  await createPackage(contents, archive);
  fs.rmSync(contents, { recursive: true });
  edit(path.join(root, 'DEBIAN/control'), `Version: ${VERSION}`, `Version: ${NEXT_VERSION}`);
  succeed('dpkg-deb', ['-Znone', '--build', root, `${root}.deb`]);
  return `${root}.deb`;
}
