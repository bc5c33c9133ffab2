import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { SetupProblem } from '../../build/launcher/problem.js';
import { decodeText } from '../../electron/decode-text';
import { newRandom } from '../../shared/basics/random';
import { Refusal } from '../../shared/basics/refusal';
import { DAY, SECOND } from '../../shared/basics/time';
import type { Game } from '../../shared/game/state';
import { KITCHEN_ACHIEVEMENTS } from '../../shared/kitchen/achievements';
import { stagesRaised } from '../../shared/landmarks/scenery';
import { readImport } from '../../shared/save/read';
import { asAmount, asDuration } from '../../shared/text/phrase';
import { townLevel } from '../../shared/town/levels';
import { reputationOf } from '../../shared/weeks/reputation';
import { say } from '../unit/english';
import { LongGameWatcher, type LongGame } from './long-game';
import { PacingWatcher, type Pacing } from './pacing';
import { PLAYERS } from './players';
import { Playthrough } from './playthrough';
import { readOptions, USAGE } from './simulate-options';

const MOST_NAMED = 5;

function simulate(args: string[]): string {
  const options = readOptions(args);
  if (!options) return USAGE;
  const { player, days, seed, from, without, json, timeline } = options;
  const [watcher, longGame] = [new PacingWatcher(), new LongGameWatcher()];
  const play = new Playthrough(from === undefined ? seed : gameIn(from, seed), Math.ceil(days * DAY), [
    watcher,
    longGame,
  ]);
  PLAYERS[player](play, { without });
  if (json) return JSON.stringify({ ...watcher.report(), ...longGame.report() }, null, 2);

  const parts = [
    `Simulated ${player} player, ${days} ${days === 1 ? 'day' : 'days'}, seed ${seed}`,
    table(milestoneRows(watcher.report())),
    table(longGameRows(longGame.report())),
    table(endingRows(play.game, watcher)),
  ];
  for (const dated of timeline ? [watcher.novelties, longGame.newRules] : [])
    parts.push(table([...dated].map(([name, ms]) => [name, time(ms / SECOND)])));
  return parts.join('\n\n');
}

/** The seed deals the saved game new luck in the Kitchen, so that runs from one save can differ. */
function gameIn(file: string, seed: number): Game {
  try {
    // npm runs scripts from the project's root, but the path was typed where npm was started.
    const game = readImport(decodeText(readFileSync(resolve(process.env['INIT_CWD'] ?? '', file))));
    game.career.kitchen.random = newRandom(game.career.kitchen.random.state + seed - 1);
    return game;
  } catch (error) {
    const reason = error instanceof Refusal ? say(error.reason) : (error as Error).message;
    throw new SetupProblem(`${file} cannot be opened. ${reason}`);
  }
}

function longGameRows(report: LongGame): string[][] {
  const { firstMet, branches, ending, longestRetirementGap, longestWithoutNewRule, dullVisitShare } = report;
  return [
    ...Object.entries(firstMet).map(([system, at]) => [`First meets ${system}`, time(at)]),
    ...branches.map((at, index) => [`Opens branch ${index + 1}`, time(at)]),
    ['The ending', time(ending)],
    ['Longest between retirements', time(longestRetirementGap)],
    ['Longest without a new rule', time(longestWithoutNewRule)],
    [
      'Dull visits, from day 3',
      dullVisitShare === null ? 'no visits' : `${Math.round(dullVisitShare * 100)}%`,
    ],
  ];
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

function endingRows({ career }: Game, watcher: PacingWatcher): string[][] {
  const { kitchen, town, landmarks, weeks, achievements } = career;
  const unearned = KITCHEN_ACHIEVEMENTS.map(({ id }) => id).filter((id) => !achievements.includes(id));
  return [
    ['Donuts made', say(asAmount(kitchen.lifetimeDonuts))],
    ['Retirements', say(asAmount(kitchen.retirements))],
    ['Sprinkles', say(asAmount(kitchen.branch.sprinkles))],
    ['Town level', say(asAmount(townLevel(town)))],
    ['Landmark stages raised', say(asAmount(landmarks ? stagesRaised(landmarks) : 0))],
    ['Reputation', say(asAmount(weeks ? reputationOf(weeks) : 0))],
    ['Upgrades and perks never bought', few(watcher.neverBought())],
    ['Kitchen achievements not earned', few(unearned)],
  ];
}

function few(names: string[]): string {
  return names.length > MOST_NAMED ? String(names.length) : names.join(', ') || 'none';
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
