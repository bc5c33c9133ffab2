import { Amount } from '../../../../shared/basics/amount';
import { askTown } from '../../../../shared/game/queries';
import { newGame } from '../../../../shared/game/state';
import { LONGEST_TOWN_NAME } from '../../../../shared/town/content/numbers';
import { lateKitchen } from '../../../balance/late-kitchen';
import { fullTown } from '../../../balance/town/full-town';
import { testShift } from '../../../unit/cafe/test-cafe';
import { act, START, wait } from '../../../unit/game/games';

export const LONG_NAME = 'W'.repeat(LONGEST_TOWN_NAME);

/** The widest numbers and longest names that a screen has to hold. */
export function crowdedGame(cafe) {
  const game = newGame(START, 1);
  Object.assign(game.career, { kitchen: lateKitchen(), town: fullTown(), cafe, coins: 888_888_888_888_888 });
  const friend = newGame(START, 2);
  for (const each of [game, friend]) act(each, 'town', { type: 'rename', name: LONG_NAME });
  act(game, 'town', { type: 'addPostcard', text: askTown(friend, { type: 'postcard' }) });
  Object.assign(game.career.kitchen, { autoBuyerOn: false, boosts: { 'sugar-rush': 3_600_000 } });
  const { kitchen } = game.career;
  kitchen.lifetimeDonuts = kitchen.branch.donutsMade = kitchen.branch.run.donutsMade = new Amount('8.888e41');
  wait(game, 1_800_000);
  game.career.kitchen.branch.run.core.donuts = new Amount('8.888e20');
  return game;
}

export function finishedCafe() {
  const { cafe, finish } = testShift({ day: 40 });
  finish();
  return cafe;
}
