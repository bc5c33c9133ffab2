import fs from 'node:fs';
import path from 'node:path';
import { BRANCH_IDS } from '../../../shared/branches/content/sites';
import { newGame } from '../../../shared/game/state';
import { readImport } from '../../../shared/save/read';
import {
  atTheEnding,
  gameNearTheRibbon,
  inBranch,
  inBranches,
  withRibbon,
} from '../../balance/branches/seed';
import { RELEASED_SAVES, releasedText } from '../../fixtures/released';
import { START } from '../game/games';
import { readFixture } from '../save/fixtures';
import { withEverySystem } from './player';

const SAVES = fs.readdirSync(path.join(import.meta.dirname, '../../fixtures/saves'));

/** With all the coins and reputation that anything needs. */
function wellOff(game) {
  game.career.coins = 1e12;
  game.career.weeks.bestStars = Array(10).fill(15);
  return game;
}

export function afterTheEnding(twists) {
  const game = atTheEnding(gameNearTheRibbon());
  inBranches(game, { type: 'retireForGood' });
  return wellOff(inBranch(game, 'harbour', { twists }));
}

const named = (names, open) => Object.fromEntries(names.map((name) => [name, () => open(name)]));

/** Between them, every command of the long game's systems is within reach. */
export const LATE_STARTS = {
  'ships and a stair, after the ending': () => afterTheEnding(['ships', 'stair']),
  'a route and heirlooms, after the ending': () => afterTheEnding(['route', 'heirlooms']),
  'the ending': () => atTheEnding(gameNearTheRibbon()),
  'home’s ribbon': () => withRibbon(gameNearTheRibbon()),
};

/** Each makes a game to play on from. */
export const STARTS = {
  ...LATE_STARTS,
  'a new game': () => wellOff(withEverySystem(newGame(START, 1))),
  ...named([...RELEASED_SAVES, 'export.txt'], (name) => readImport(releasedText(name))),
  ...named(SAVES, (name) => readImport(readFixture(name))),
  ...named(BRANCH_IDS, (site) => inBranch(gameNearTheRibbon(), site)),
};
