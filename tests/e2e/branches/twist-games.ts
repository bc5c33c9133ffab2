import { HOUR } from '../../../shared/basics/time';
import { newGame } from '../../../shared/game/state';
import { viewScreen } from '../../../shared/game/system-screens';
import { inBranch, inBranches } from '../../balance/branches/seed';
import { START, wait } from '../../unit/game/games';

/** A well-grown Moon, with nothing decided in either twist, and nothing else due to be introduced. */
export function moonWith(...twists) {
  const game = inBranch(newGame(START, 1), 'moon', { twists });
  game.career.kitchen.autoBuyerOn = false;
  for (const system of Object.keys(game.career.metAt)) game.career.metAt[system] = Number.MAX_SAFE_INTEGER;
  return game;
}

export const viewOf = (game, screen) => viewScreen(game.career, { screen }).view;

/** Cargo in the warehouse, a ship at sea and a berth free. */
export function busyHarbour(game) {
  for (let voyage = 0; voyage < 12; voyage++) {
    wait(game, Math.max(0, ...viewOf(game, 'ships').voyages.map(({ hours }) => hours)) * HOUR);
    inBranches(game, { type: 'sendShip', order: 0 });
  }
  wait(game, 2 * HOUR);
  return game;
}

export function halfHungHall(game) {
  for (let offer = 0; offer < 3; offer++)
    inBranches(game, { type: 'answerOffer', heirloom: viewOf(game, 'heirlooms').offer[0].id });
  return game;
}
