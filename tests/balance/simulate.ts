import { SetupProblem } from '../../build/launcher/problem.js';
import { DAY, SECOND } from '../../shared/basics/time';
import type { Game } from '../../shared/game/state';
import { asAmount, asDuration } from '../../shared/text/phrase';
import { townLevel } from '../../shared/town/levels';
import { say } from '../unit/english';
import { PacingWatcher, type Pacing } from './pacing';
import { playedGame } from './players';
import { readOptions, USAGE } from './simulate-options';

function simulate(args: string[]): string {
  const options = readOptions(args);
  if (!options) return USAGE;
  const { player, days, seed, json, timeline } = options;
  const watcher = new PacingWatcher();
  const game = playedGame(player, Math.ceil(days * DAY), seed, [watcher]);
  if (json) return JSON.stringify(watcher.report(), null, 2);

  const parts = [
    `Simulated ${player} player, ${days} ${days === 1 ? 'day' : 'days'}, seed ${seed}`,
    table(milestoneRows(watcher.report())),
    table(endingRows(game)),
  ];
  if (timeline) parts.push(table([...watcher.novelties].map(([name, ms]) => [name, time(ms / SECOND)])));
  return parts.join('\n\n');
}

function milestoneRows(pacing: Pacing): string[][] {
  return [
    ['First Auto Clicker', time(pacing.firstAutoClicker)],
    ['Longest wait in the first hour', time(pacing.longestWaitInFirstHour)],
    ['First retirement', time(pacing.firstRetirement)],
    ['First unit of the last machine', time(pacing.lastMachine)],
    ['Town level 2', time(pacing.townLevel2)],
    ['Town level 10', time(pacing.townLevel10)],
    ['Town level 100', time(pacing.townLevel100)],
    ['Weeks with nothing new, to day 90', String(pacing.weeksWithNothingNew)],
  ];
}

function endingRows({ career: { kitchen, town } }: Game): string[][] {
  return [
    ['Donuts made', say(asAmount(kitchen.lifetimeDonuts))],
    ['Retirements', say(asAmount(kitchen.retirements))],
    ['Sprinkles', say(asAmount(kitchen.branch.sprinkles))],
    ['Town level', say(asAmount(townLevel(town)))],
  ];
}

function time(seconds: number | null): string {
  return seconds === null ? 'not reached' : say(asDuration(seconds));
}

function table(rows: string[][]): string {
  return rows.map(([label = '', value]) => `${label.padEnd(36)}${value}`).join('\n');
}

try {
  console.log(simulate(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof SetupProblem)) throw error;
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 2;
}
