import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, expect, type Browser, type Page } from '@playwright/test';
import { NAME } from './release';

/** Debian's `nobody`, so that no account has to be made. */
export const USER = 65534;
const AS_USER = ['setpriv', `--reuid=${USER}`, `--regid=${USER}`, '--clear-groups'];

export interface RunningGame {
  page: Page;
  browser: Browser;
  pid: number;
}

/** Somebody who is not root, with a new home, playing the installed game on the tests' desktop. */
export class OrdinaryUser {
  private readonly home = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-home-'));
  readonly saveFolder = path.join(this.home, '.config/Donut Maker Clicker');
  private readonly portFile = path.join(this.saveFolder, 'DevToolsActivePort');
  private readonly env = {
    HOME: this.home,
    PATH: '/usr/bin:/bin',
    DISPLAY: process.env.DISPLAY,
    XAUTHORITY: path.join(this.home, '.Xauthority'),
    // The desktop's bus is root's, and admits nobody else.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  };
  private wayIn = AS_USER;
  private readonly started: (number | undefined)[] = [];
  private keeper: ChildProcess | undefined;
  private printed = '';

  constructor() {
    fs.copyFileSync(process.env.XAUTHORITY!, this.env.XAUTHORITY);
    for (const file of [this.home, this.env.XAUTHORITY]) fs.chownSync(file, USER, USER);
  }

  /** For this user alone: from now on they live in a namespace with the machine's own ids, and no room for another. */
  async loseUserNamespaces(): Promise<void> {
    if (!this.hasUserNamespaces()) return;
    const keeper = spawn('unshare', ['--user', 'sh', '-c', 'echo ready; exec cat']);
    this.keeper = keeper;
    await once(keeper.stdout, 'data');
    for (const map of ['uid_map', 'gid_map']) fs.writeFileSync(`/proc/${keeper.pid}/${map}`, '0 0 65536');
    const enter = ['--user', `--target=${keeper.pid}`];
    execFileSync('nsenter', [...enter, 'sh', '-c', 'echo 0 > /proc/sys/user/max_user_namespaces']);
    this.wayIn = ['nsenter', ...enter, ...AS_USER];
    expect(this.hasUserNamespaces()).toBe(false);
  }

  startGame(): Promise<RunningGame> {
    return this.meetGame(() => {
      const [program, ...args] = [...this.wayIn, NAME, '--remote-debugging-port=0'];
      const game = spawn(program, args, {
        cwd: this.home,
        env: this.env,
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      game.stderr.on('data', (text) => (this.printed += text));
      this.started.push(game.pid);
    });
  }

  /** Connects to the game that `start` brings up. */
  async meetGame(start: () => unknown): Promise<RunningGame> {
    fs.rmSync(this.portFile, { force: true });
    await start();
    const port = () =>
      fs.existsSync(this.portFile) && /^(\d+)\n/.exec(fs.readFileSync(this.portFile, 'utf8'))?.[1];
    await expect.poll(() => (port() ? 'open' : this.printed), { timeout: 60_000 }).toBe('open');
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port()}`);
    const [pid] = await processesOf(browser, 'browser');
    this.started.push(pid);
    const [context] = browser.contexts();
    const page = context!.pages()[0] ?? (await context!.waitForEvent('page'));
    await expect(page.getByTestId('multiplier-count')).toBeAttached();
    return { page, browser, pid: pid! };
  }

  /** A second launch, which brings the first one's window back. */
  startAgain(): void {
    const [program, ...args] = [...this.wayIn, NAME];
    this.started.push(spawn(program, args, { cwd: this.home, env: this.env, stdio: 'ignore' }).pid);
  }

  async leave(): Promise<void> {
    for (const pid of this.started.reverse()) {
      // The id of one that has ended may be somebody else's by now.
      if (pid === undefined || !isRunning(pid) || statusOf(pid, 'Uid')[0] !== String(USER)) continue;
      process.kill(pid, 'SIGKILL');
      await expect.poll(() => isRunning(pid)).toBe(false);
    }
    this.keeper?.kill();
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  private hasUserNamespaces(): boolean {
    const [program, ...args] = [...this.wayIn, 'unshare', '--user', 'true'];
    return spawnSync(program, args).status === 0;
  }
}

export async function processesOf(browser: Browser, kind: 'browser' | 'renderer'): Promise<number[]> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return processInfo.filter(({ type }) => type === kind).map(({ id }) => id);
}

/** A line of what the kernel says of a process, as its words. */
export function statusOf(pid: number, field: string): string[] {
  const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  return new RegExp(`^${field}:\\s*(.*)`, 'm').exec(status)![1]!.split(/\s+/);
}

/** A container may forbid setuid programs, or the namespaces that the sandbox's helper makes. */
export function allowsSetuidSandbox(): boolean {
  const canMakeNamespaces = spawnSync('unshare', ['--pid', '--net', '--fork', 'true']).status === 0;
  return canMakeNamespaces && statusOf(process.pid, 'NoNewPrivs')[0] === '0';
}

export function isRunning(pid: number): boolean {
  try {
    return statusOf(pid, 'State')[0] !== 'Z';
  } catch {
    return false;
  }
}
