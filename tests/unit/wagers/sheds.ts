import { DAY } from '../../../shared/basics/time';
import { meet } from '../../../shared/game/introductions';
import { viewScreen } from '../../../shared/game/system-screens';
import { newGame } from '../../../shared/game/state';
import { act, START } from '../game/games';

export const inShed = (game, action) => act(game, 'wagers', action);
export const shedOf = (game) => viewScreen(game.career, { screen: 'wagers' }).view.shed;

/** Every wager is open. */
export function bettingGame() {
  const game = newGame(START, 1);
  for (const system of ['recipes', 'wagers']) meet(game.career, system);
  game.career.kitchen.timePlayed = 200 * DAY;
  game.career.wagers.best['small-oven'] = DAY;
  return game;
}

/** With this list, and the clock just started. */
export function running(wager, plan, game = bettingGame()) {
  game.career.wagers.lists[wager] = plan;
  inShed(game, { type: 'takeOn', wager });
  inShed(game, { type: 'startClock' });
  return game;
}

/** "25 multiplier", "3 fryer". */
export const listOf = (...lines) =>
  lines.map((line) => ({ item: line.split(' ')[1], quantity: Number(line.split(' ')[0]) }));
