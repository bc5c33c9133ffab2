import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { _electron } from '@playwright/test';
import { electronPath, sandboxFlags } from '../../build/launcher/runtime.js';
import type { Game } from '../../shared/game/state';
import { writeGame } from '../e2e/support/saves';
import { type Area, type Desk, until } from './desk';
import { footprintArguments } from './options';

interface Running {
  pid: number;
  launchMs: number;
  quit: () => Promise<unknown>;
}

/** The game or the empty window, and how to tell from the screen alone that it is ready. */
export class Subject {
  count!: Area;
  /** The Auto Clicker's price, in the shop. */
  private price!: Area;
  /** A patch of icing, even once the donut has moved up to make room below. The empty window's page is as pink. */
  private patch!: Area;

  /** With no `startingGame`, it is the empty window. */
  constructor(
    readonly desk: Desk,
    readonly profile: string,
    private readonly startingGame?: () => Game,
  ) {}

  /** Opens it once under Playwright to learn where things are. This launch is not measured, and warms the caches. */
  async survey(): Promise<this> {
    const app = await _electron.launch({ executablePath: electronPath(), args: this.prepare() });
    try {
      const page = await app.firstWindow();
      const count = this.startingGame ? page.getByTestId('donut-count') : page.locator('h1');
      const donut = this.startingGame ? page.locator('.donut__button') : page.locator('h1');
      const price = this.startingGame ? page.getByTestId('auto-clicker-cost') : page.locator('h1');
      await price.waitFor();
      await pause(1000);
      const window = await app.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0]!.getContentBounds(),
      );
      const within = async (
        element,
        left: number,
        top: number,
        width: number,
        height: number,
      ): Promise<Area> => {
        const box = await element.boundingBox();
        const x = Math.round(window.x + box.x + box.width * left);
        const y = Math.round(window.y + box.y + box.height * top);
        return { x, y, width: Math.ceil(box.width * width), height: Math.ceil(box.height * height) };
      };
      this.count = await within(count, 0, 0.3, 1, 0.4);
      this.price = await within(price, 0, 0.3, 1, 0.4);
      this.patch = await within(donut, 0.22, 0.42, 0.08, 0.1);
      return this;
    } finally {
      await app.close();
    }
  }

  /** The donut is painted, and so is the count. */
  isPlayable = (): boolean => this.desk.hasIcing(this.patch) && this.desk.hasWriting(this.count);

  private showsShop = (): boolean => this.isPlayable() && this.desk.hasWriting(this.price);

  pointAtDonut(): void {
    this.desk.pointAt(this.patch.x, this.patch.y);
  }

  async launch(settings = {}): Promise<Running> {
    const args = this.prepare(settings);
    await until('the last window has gone', () => !this.isPlayable());
    const started = performance.now();
    const child = spawn(electronPath(), args, { stdio: 'ignore' });
    const exit = once(child, 'exit');
    const quit = () => {
      child.kill();
      return exit;
    };
    try {
      return {
        pid: child.pid!,
        launchMs: (await until('the shop is shown', this.showsShop, 5)) - started,
        quit,
      };
    } catch (error) {
      await quit();
      throw error;
    }
  }

  /** Opens it, lets `use` measure it, and quits. */
  async whileOpen<Result>(use: (pid: number) => Promise<Result>, settings = {}): Promise<Result> {
    const { pid, quit } = await this.launch(settings);
    return use(pid).finally(quit);
  }

  /** Puts the starting save in place, and gives the arguments that open it. */
  private prepare(settings = {}): string[] {
    this.desk.pointAway();
    rmSync(path.join(this.profile, 'backups'), { recursive: true, force: true });
    mkdirSync(this.profile, { recursive: true });
    if (!this.startingGame) {
      return [
        ...sandboxFlags(),
        path.join(import.meta.dirname, 'empty-window.cjs'),
        `--user-data-dir=${this.profile}`,
      ];
    }
    writeGame(this.profile, this.startingGame());
    writeFileSync(
      path.join(this.profile, 'settings.json'),
      JSON.stringify({ settings, toldAboutTray: true }),
    );
    return footprintArguments(this.profile);
  }
}
