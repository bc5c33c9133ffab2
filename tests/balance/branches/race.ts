import { newRandom } from '../../../shared/basics/random';
import { DAY, HOUR } from '../../../shared/basics/time';
import type { BranchId } from '../../../shared/branches/content/sites';
import type { TwistId } from '../../../shared/branches/content/twists';
import { ribbonOf } from '../../../shared/branches/journey';
import { Playthrough } from '../playthrough';
import { BranchesPlayer } from './player';
import { gameNearTheRibbon, inBranch } from './seed';
import type { THINKERS } from './twist-players';

const VISIT_EVERY = 8 * HOUR;
const MOST_DAYS = 365;

/**
 * Opens a branch from day 25 and plays it to the ribbon, three visits a day. The rosettes leave the shopping and
 * retiring to Fred, and the other places stand as they are, so the twist is all that the player attends to.
 */
export function raceToRibbon(site: BranchId, players: typeof THINKERS, seed: number, twists?: TwistId[]) {
  const game = gameNearTheRibbon();
  game.career.branches!.random = newRandom(seed);
  const play = new Playthrough(inBranch(game, site, { twists, isNew: true }), MOST_DAYS * DAY, []);
  const player = new BranchesPlayer(play, undefined, players);
  const { kitchen, branches } = game.career;
  const made = () => kitchen.branch.donutsMade.toNumber();
  const ribbon = ribbonOf(branches!.here);
  let before = 0;
  while (made() < ribbon && !play.isOver) {
    play.cook({ type: 'click' });
    player.tendShop();
    before = made();
    play.wait(VISIT_EVERY);
  }
  // The ribbon comes during an absence, so its moment is read off the line between that one's ends.
  const early = play.isOver ? 0 : (made() - ribbon) / (made() - before);
  return { days: (play.now - early * VISIT_EVERY) / DAY, isWon: made() >= ribbon, choices: player.choices };
}
