import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { electronPath } from '../../build/launcher/runtime.js';
import { SECOND } from '../../shared/basics/time';
import { type Game, newGame } from '../../shared/game/state';
import { writeGame } from '../e2e/support/saves';
import { until } from './desk';
import { gameWithEverySystem } from './late-game';
import { footprintArguments } from './options';
import { megabytesUsed, percentOfCore } from './processes';
import type { Subject } from './subject';

/** V8 compacts its heaps once, some ten seconds in. That is not the cost of staying open. */
const SETTLE = 14 * SECOND;
const WATCH = 30 * SECOND;
const CORNER = { x: 40, y: 40 };
const ICING = { x: CORNER.x + 20, y: CORNER.y + 45, width: 12, height: 12 };

async function watch(pid: number) {
  await pause(SETTLE);
  return { cpu: await percentOfCore(pid, WATCH), memory: megabytesUsed(pid) };
}

/** The empty window, and then a new and a late game with only the counter-top open. */
export async function measureCounterTop(empty: Subject) {
  return [
    await empty.whileOpen(watch),
    await watchAlone(empty, newGame(Date.now(), 1)),
    await watchAlone(empty, gameWithEverySystem()),
  ];
}

async function watchAlone({ desk, profile }: Subject, game: Game) {
  const folder = fs.mkdtempSync(`${profile}-counter-top-`);
  writeGame(folder, game);
  fs.writeFileSync(
    path.join(folder, 'settings.json'),
    JSON.stringify({ counterTop: { isOut: true, corner: CORNER } }),
  );
  await until('the last window has gone', () => !desk.hasIcing(ICING));
  const child = spawn(electronPath(), [...footprintArguments(folder), '--in-tray'], { stdio: 'ignore' });
  const exit = once(child, 'exit');
  try {
    await until('the counter-top is shown', () => desk.hasIcing(ICING), 50);
    return await watch(child.pid!);
  } finally {
    child.kill();
    await exit;
  }
}
