import { ZERO } from '../../shared/basics/amount';
import { advanceGame } from '../../shared/game/advance';
import { ignoreEvents } from '../../shared/game/events';
import { type Game, newGame } from '../../shared/game/state';
import { gameOnTheMoon, wellOn } from '../balance/branches/seed';
import { lateKitchen } from '../balance/late-kitchen';
import { fullTown } from '../balance/town/full-town';

/** Every machine, a manager in the Café and a full Town, saved this moment. */
export function lateGame(town = fullTown()): Game {
  const game = newGame(0, 1);
  Object.assign(game.career, { kitchen: lateKitchen(), town });
  game.career.cafe.manager = { worked: 0 };
  // Collects the achievements that such a player would have had long ago.
  advanceGame(game, 1, ignoreEvents);
  // Against a full bank, one click would not show in the count's few digits.
  game.career.kitchen.branch.run.core.donuts = ZERO;
  game.advancedTo = Date.now();
  return game;
}

/** The simulated casual player's game, well on in the Moon's branch with every system in play, saved this moment. */
export function gameWithEverySystem(): Game {
  const game = wellOn(gameOnTheMoon(), 'moon');
  game.career.kitchen.branch.run.core.donuts = ZERO;
  game.advancedTo = Date.now();
  return game;
}
