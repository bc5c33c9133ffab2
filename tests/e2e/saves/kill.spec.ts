import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { electronPath } from '../../../build/launcher/runtime.js';
import { newRandom, randomInteger } from '../../../shared/basics/random';
import { SECOND } from '../../../shared/basics/time';
import { busyGame } from '../../unit/game/games';
import { gameArguments, SURROUNDINGS } from '../support/app';
import { savedGame, writeGame } from '../support/saves';
import { expect, test } from '../support/test';

const GAMES = 4;
const KILLS_EACH = 25;

/** Kills the game after `clicks`, or with 'mid-write' as it starts to save. Returns when each click was made. */
async function playUntilKilled(folder, moment) {
  const scripts = [SURROUNDINGS, path.join(import.meta.dirname, 'tireless-player.cjs')].flatMap((file) => [
    '-r',
    file,
  ]);
  const game = spawn(electronPath(), [...scripts, ...gameArguments(folder), '--in-tray'], {
    env: { ...process.env, TEST_SURROUNDINGS: '{}' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const clickTimes = [];
  // Windows aborts a watch on a short path, such as RUNNER~1.
  const watcher = fs.watch(fs.realpathSync.native(folder), (_, name) => {
    if (moment === 'mid-write' && clickTimes.length > 0 && name?.startsWith('save.')) game.kill('SIGKILL');
  });
  createInterface(game.stdout).on('line', (line) => {
    if (line.startsWith('made ') && clickTimes.push(Number(line.slice(5))) === moment) game.kill('SIGKILL');
  });
  const [, signal] = await once(game, 'close');
  watcher.close();
  expect(signal).toBe('SIGKILL');
  return clickTimes;
}

async function killRepeatedly(folder, seed) {
  fs.mkdirSync(folder);
  writeGame(folder, Object.assign(busyGame({ seed }), { advancedTo: Date.now() }));
  const random = newRandom(seed);
  const clicksSaved = () => savedGame(folder).career.kitchen.clicks;
  let clicksDue = 0;
  for (let kill = 0; kill < KILLS_EACH; kill++) {
    const before = clicksSaved();
    const clickTimes = await playUntilKilled(folder, kill % 2 ? 'mid-write' : randomInteger(random, 1, 160));
    // By the game's own clock, so that a slow machine is not taken for a lost action.
    const due = clickTimes.filter((time) => time <= clickTimes.at(-1) - 2 * SECOND).length;
    expect(clicksSaved()).toBeGreaterThanOrEqual(before + due);
    clicksDue += due;
  }
  expect(clicksDue).toBeGreaterThan(0);
  expect(fs.readdirSync(folder).filter((name) => name.includes('damaged'))).toEqual([]);
}

test('after each of 100 kills the save opens, with at most 2 s of actions lost', async ({ folder }) => {
  test.setTimeout(400_000);
  await Promise.all(
    Array.from({ length: GAMES }, (_, index) => killRepeatedly(path.join(folder, `game-${index}`), index)),
  );
});
