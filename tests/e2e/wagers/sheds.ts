import { DAY, HOUR } from '../../../shared/basics/time';
import { meet } from '../../../shared/game/introductions';
import { newGame } from '../../../shared/game/state';
import { WAGERS } from '../../../shared/wagers/content/wagers';
import { storedPlan } from '../../balance/wagers/plans';
import { act, START, wait } from '../../unit/game/games';
import { halfFilledBook } from '../recipes/books';

/** Fred has just mentioned his shed. */
export function firstWager() {
  const game = newGame(START, 1);
  halfFilledBook(game);
  for (const system of ['regulars', 'wagers']) meet(game.career, system);
  return game;
}

/** Several won, and a long list half run. */
export function busyShed(wager = 'word-gets-round', hours = 12) {
  const game = firstWager();
  game.career.kitchen.timePlayed = 120 * DAY;
  for (const system of Object.keys(game.career.metAt)) game.career.metAt[system] = Number.MAX_SAFE_INTEGER;
  game.career.wagers.best = {
    'small-oven': WAGERS['small-oven'].par,
    'bakers-dozen': DAY,
    'two-sockets': 6 * HOUR,
    'the-van': 10 * HOUR,
  };
  game.career.wagers.lists[wager] = storedPlan(wager);
  act(game, 'wagers', { type: 'takeOn', wager });
  act(game, 'wagers', { type: 'startClock' });
  wait(game, hours * HOUR);
  return game;
}
