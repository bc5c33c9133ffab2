import { meet } from '../../../shared/game/introductions';
import { newGame } from '../../../shared/game/state';
import { prestigeForLevel } from '../../../shared/town/levels';

/** A game that has met commissions, with a town of this level. */
export function gameAtLevel(level: number, now = 0) {
  const game = newGame(now, 1);
  meet(game.career, 'recipes');
  meet(game.career, 'commissions');
  game.career.town.prestige = prestigeForLevel(level);
  return game;
}
