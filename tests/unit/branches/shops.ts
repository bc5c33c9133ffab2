import { Amount } from '../../../shared/basics/amount';
import { kitchenContext } from '../../../shared/game/context';
import { ignoreEvents } from '../../../shared/game/events';
import { meet } from '../../../shared/game/introductions';
import { viewScreen } from '../../../shared/game/system-screens';
import { byProducer } from '../../../shared/kitchen/output';
import { donutsPerSecond } from '../../../shared/kitchen/production';
import { setupOf } from '../../../shared/kitchen/setup';
import { inBranch, withRibbon } from '../../balance/branches/seed';
import { act, busyGame } from '../game/games';

/** At home, with the recipe book met and the ribbon just won. */
export function readyToLeave(seed = 1) {
  const game = busyGame({ seed });
  meet(game.career, 'recipes');
  return withRibbon(game);
}

/** A grown shop whose auto-buyer is off, so that only its twist moves its rate. */
export function quietShop(site, options = {}) {
  const game = inBranch(readyToLeave(options.seed), site, options);
  act(game, 'kitchen', { type: 'setAutoBuyer', on: false });
  game.career.cafe.manager = null;
  return game;
}

export const decide = (game, action, emit = ignoreEvents) => act(game, 'branches', action, emit);
export const look = (game, screen, more = {}) => viewScreen(game.career, { screen, ...more }).view;

const contextOf = ({ career }) => kitchenContext(career, ignoreEvents);
export const setupIn = (game) => setupOf(game.career.kitchen, contextOf(game));
export const madeBy = (game) => byProducer(setupIn(game).output);
export const rateOf = (game) => donutsPerSecond(game.career.kitchen, contextOf(game)).toNumber();

export function retire(game) {
  const { branch } = game.career.kitchen;
  branch.donutsMade = Amount.max(branch.donutsMade.times(2), 1e9);
  act(game, 'kitchen', { type: 'retire' });
}

/** Holds these and all that they grow from, whatever they cost. */
export function grant(game, ...privileges) {
  game.career.branches.privileges = [...new Set(['packed-bag', ...privileges])];
}
