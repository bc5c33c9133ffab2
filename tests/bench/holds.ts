import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Backups } from '../../electron/saves/backups';
import { DAY } from '../../shared/basics/time';
import type { Game } from '../../shared/game/state';
import { toExport, toSave } from '../../shared/save/format';
import { readSave } from '../../shared/save/read';
import { launchApp } from '../e2e/support/app';
import { writeGame } from '../e2e/support/saves';
import { releasedText } from '../fixtures/released';
import type { Reading } from './reading';
import { folderWithRival } from './sync-setups';
import { figure } from './table';
import { type Trial, TRIALS } from './trials';

const STOPWATCH = path.join(import.meta.dirname, 'stopwatch.cjs');
/** As many as are ever kept of one kind. */
const BACKUPS_OF_EACH_KIND = 14;

type App = Awaited<ReturnType<typeof launchApp>>;

const day180 = (): Game => ({ ...readSave(releasedText('day-180.json')), advancedTo: Date.now() });

/** How long main goes without a turn for anything else, in the real game on the 180-day save. */
export async function measureHolds(): Promise<Reading[]> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-bench-'));
  writeGame(folder, day180());
  const backup = fillBackups(folder);
  const app = await launchApp(folder);
  try {
    await app.inMain(
      (_, file) => void process.getBuiltinModule('node:module').createRequire(file)(file),
      STOPWATCH,
    );
    await app.chooseFile(path.join(folder, 'chosen.txt'));
    fs.writeFileSync(path.join(folder, 'chosen.txt'), toExport(day180()));
    const catchUp = await holdOfYearAway(app);
    const holds = [{ label: 'a tick that saves', ms: await holdOfTick(app) }];
    for (const trial of TRIALS) holds.push({ label: trial.label, ms: await holdOf(app, trial, backup) });

    holds.sort((a, b) => b.ms - a.ms);
    console.error(holds.map(({ label, ms }) => `  ${label}: ${figure(ms, 'ms')}`).join('\n'));
    return [
      { name: 'Main held, longest of every request', value: holds[0]!.ms, unit: 'ms', atMost: 100 },
      { name: 'Main held, catching up on 365 days', value: catchUp, unit: 'ms', atMost: 1000 },
    ];
  } finally {
    await app.quit();
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** Gives the name of one that will outlast the trials. */
function fillBackups(folder: string): string {
  fs.mkdirSync(path.join(folder, 'backups'));
  const backups = new Backups(path.join(folder, 'backups'), (file, data) =>
    fs.writeFileSync(file, JSON.stringify(data)),
  );
  const save = toSave(day180());
  for (const reason of ['recent', 'hourly', 'reset', 'import', 'retire', 'restore', 'daily'] as const) {
    for (let made = 0; made < BACKUPS_OF_EACH_KIND; made++) backups.make(save, reason);
  }
  return backups.list()[0]!.name;
}

async function holdOf(app: App, { name, watching, setUp }: Trial, backup: string): Promise<number> {
  const game = day180();
  const payload = setUp(game, backup);
  await ask(app, 'watch', watching);
  await ask(app, 'openScreen', null);
  await ask(app, 'importSave', toExport(game));
  if (game.career.cafe.shift) await ask(app, 'command', { place: 'cafe', action: { type: 'resume' } });
  await lap(app);
  if (name === 'exit') return holdOfExit(app);
  if (name === 'answerSync') return holdOfSync(app, payload);
  await ask(app, name, payload);
  return lap(app);
}

async function holdOfExit(app: App): Promise<number> {
  await Promise.allSettled([ask(app, 'exit', null), app.exited]);
  return Number(fs.readFileSync(path.join(app.folder, 'last-lap'), 'utf8'));
}

/** From choosing a folder, through reading it and asking, to taking the other game. */
async function holdOfSync(app: App, answer: unknown): Promise<number> {
  await ask(app, 'changeSettings', { syncFolder: folderWithRival(app.folder, day180()) });
  await app.button('Decide later').waitFor();
  await ask(app, 'answerSync', answer);
  await app.ticks(2);
  await ask(app, 'changeSettings', { syncFolder: null });
  return lap(app);
}

async function holdOfTick(app: App): Promise<number> {
  await ask(app, 'watch', 'town');
  await ask(app, 'command', { place: 'kitchen', action: { type: 'click' } });
  await lap(app);
  await app.ticks(2);
  return lap(app);
}

async function holdOfYearAway(app: App): Promise<number> {
  await lap(app);
  await app.moveClock(365 * DAY);
  await app.ticks(2);
  await app.moveClock(-365 * DAY);
  return lap(app);
}

/** A refusal would be quick, and prove nothing. */
async function ask({ page }: App, name: string, payload: unknown): Promise<void> {
  const reason = await page.evaluate(
    async (request) => (await window.bridge.request(...request)).reason,
    [name, payload],
  );
  if (reason) throw new Error(`${name} ${JSON.stringify(payload).slice(0, 100)} was refused: ${reason}`);
}

function lap(app: App): Promise<number> {
  return app.inMain(() => globalThis.stopwatch.lap());
}
