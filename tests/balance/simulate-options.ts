import { parseArgs } from 'node:util';
import { SetupProblem } from '../../build/launcher/problem.js';
import { OMISSIONS, PLAYERS, type PlayerName } from './players';

export const USAGE = `Usage: npm run -s simulate -- --player active|casual --days N [--seed N] [--from FILE]
         [--without cafe|town|window|weeks] [--json | --timeline]

  --player    active leaves the Kitchen only for shifts, from day 3; casual makes three 10-minute visits a day
  --days      days of game time, above 0 and up to 3650; fractions are fine
  --seed      a whole number that picks the game's luck (default 1)
  --from      a save or export of any version to start from; time is counted from there
  --without   cafe never plays a shift; town builds at random; window leaves the shop window empty;
              weeks never begins one
  --json      print the milestones as JSON, in seconds
  --timeline  also list when each machine, upgrade, perk, oven level and building first came,
              and then each new rule`;

const MOST_DAYS = 3650;
const FLAGS = {
  player: { type: 'string' },
  days: { type: 'string' },
  seed: { type: 'string', default: '1' },
  from: { type: 'string' },
  without: { type: 'string' },
  json: { type: 'boolean', default: false },
  timeline: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

/** Null when only help is wanted. */
export function readOptions(args: string[]) {
  const { player, days, seed, from, without, json, timeline, help } = readFlags(args);
  if (help) return null;
  if (!isPlayer(player)) throw badFlag('player', 'active or casual', player);
  if (!/^\d*\.?\d+$/.test(days ?? '') || Number(days) <= 0 || Number(days) > MOST_DAYS) {
    throw badFlag('days', `a number above 0 and up to ${MOST_DAYS}`, days);
  }
  if (!/^\d{1,9}$/.test(seed)) throw badFlag('seed', 'a whole number of up to nine digits', seed);
  const omission = OMISSIONS.find((one) => one === without);
  if (omission !== without) throw badFlag('without', 'cafe, town, window or weeks', without);
  if (json && timeline)
    throw new SetupProblem('--timeline is part of the written report, so it cannot go with --json.');
  return { player, days: Number(days), seed: Number(seed), from, without: omission, json, timeline };
}

function readFlags(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (error) {
    throw new SetupProblem((error as Error).message);
  }
}

function isPlayer(name = ''): name is PlayerName {
  return Object.hasOwn(PLAYERS, name);
}

function badFlag(flag: string, wanted: string, given: string | undefined): SetupProblem {
  return new SetupProblem(
    `--${flag} must be ${wanted}, ${given === undefined ? 'and is missing' : `not "${given}"`}.`,
  );
}
