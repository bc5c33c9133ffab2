import fs from 'node:fs';
import path from 'node:path';
import { Amount } from '../../../shared/basics/amount';
import { DAY, HOUR } from '../../../shared/basics/time';
import type { BranchesAction } from '../../../shared/branches/actions';
import { BRANCHES, EARTH_IDS, type BranchId } from '../../../shared/branches/content/sites';
import type { TwistId } from '../../../shared/branches/content/twists';
import { ribbonOf } from '../../../shared/branches/journey';
import { advanceGame } from '../../../shared/game/advance';
import { applyCommand } from '../../../shared/game/commands';
import { ignoreEvents } from '../../../shared/game/events';
import { meet } from '../../../shared/game/introductions';
import type { Game } from '../../../shared/game/state';
import { sprinklesFor } from '../../../shared/kitchen/retirement';
import { readSave } from '../../../shared/save/read';

// Short cuts to a save in a branch, for tests that cannot wait for a simulated player. Each changes and returns the game.

const savedGame = (name: string) =>
  readSave(fs.readFileSync(path.join(import.meta.dirname, '../../fixtures/saves', name), 'utf8'));

/** The simulated casual player's game on day 25, just short of home's ribbon. */
export const gameNearTheRibbon = () => savedGame('version-3-ribbon.json');

/** The same player's, on the visit that opened the Moon. */
export const gameOnTheMoon = () => savedGame('version-3-moon.json');

export function inBranches(game: Game, action: BranchesAction): void {
  applyCommand(game, { place: 'branches', action }, ignoreEvents);
}

/** Its clock is left where it was. */
function pass(game: Game, ms: number): void {
  const { advancedTo } = game;
  advanceGame(game, advancedTo + ms, ignoreEvents);
  game.advancedTo = advancedTo;
}

function credit({ career: { kitchen } }: Game, donuts: number): void {
  const more = Amount.max(0, new Amount(donuts).minus(kitchen.branch.donutsMade));
  kitchen.branch.donutsMade = kitchen.branch.donutsMade.plus(more);
  kitchen.lifetimeDonuts = kitchen.lifetimeDonuts.plus(more);
}

/** The map has been met, and the shop in play has just won its ribbon. */
export function withRibbon(game: Game): Game {
  if (!game.career.branches) meet(game.career, 'branches');
  credit(game, ribbonOf(game.career.branches!.here));
  pass(game, 1);
  return game;
}

/**
 * Opens a branch, by way of the other four if it is the Moon, with nothing decided in it yet.
 * Unless `isNew`, it is `wellOn`.
 */
export function inBranch(
  game: Game,
  site: BranchId,
  { twists = ['ships', 'stair'] as TwistId[], isNew = false } = {},
): Game {
  if (site === 'moon') for (const earlier of EARTH_IDS) if (!hasBeen(game, earlier)) inBranch(game, earlier);
  withRibbon(game);
  const branches = game.career.branches!;
  if (branches.privileges.length === 0) inBranches(game, { type: 'hold', privileges: ['packed-bag'] });
  inBranches(game, { type: 'openBranch', site, twists });
  return isNew ? game : wellOn(game, site);
}

/** The branch that has just been opened gets every machine and an auto-buyer. */
export function wellOn(game: Game, site: BranchId): Game {
  const { branch } = game.career.kitchen;
  const made = ribbonOf(game.career.branches!.here) / 100;
  credit(game, made);
  branch.sprinkles = sprinklesFor(branch.donutsMade);
  branch.run.core.donuts = new Amount(made / 10);
  branch.run.machines[BRANCHES[site].machine] = 20;
  pass(game, HOUR);
  return game;
}

function hasBeen({ career: { branches } }: Game, site: BranchId): boolean {
  return [branches?.here, ...(branches?.left ?? [])].some((shop) => shop?.site === site);
}

/** The Moon has its ribbon, and Fred is waiting. */
export function atTheEnding(game: Game): Game {
  inBranch(game, 'moon');
  pass(game, DAY);
  return withRibbon(game);
}
