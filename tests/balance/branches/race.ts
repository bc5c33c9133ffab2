import { newRandom } from '../../../shared/basics/random';
import { DAY, HOUR } from '../../../shared/basics/time';
import type { EarthId } from '../../../shared/branches/content/sites';
import type { TwistId } from '../../../shared/branches/content/twists';
import { twistContext } from '../../../shared/branches/context';
import { ribbonOf } from '../../../shared/branches/journey';
import { beginTwists } from '../../../shared/branches/twists';
import type { Game } from '../../../shared/game/state';
import { Playthrough } from '../playthrough';
import { BranchesPlayer } from './player';
import { gameNearTheRibbon, gameOnTheMoon, inBranch } from './seed';
import type { THINKERS } from './twist-players';

const VISIT_EVERY = 8 * HOUR;

/** A first branch, just opened by the simulated casual player. */
export function firstBranch(site: EarthId, seed: number): Game {
  const game = gameNearTheRibbon();
  game.career.branches!.random = newRandom(seed);
  return inBranch(game, site, { isNew: true });
}

/** That player's game on reaching the Moon, with these twists in place of its own. */
export function moonWith(twists: TwistId[]): Game {
  const game = gameOnTheMoon();
  const { branches, kitchen } = game.career;
  branches!.here.twists = beginTwists(twists, twistContext(branches!, { kitchen, emit() {} }));
  return game;
}

/**
 * Plays the shop to its ribbon, three visits a day. The rosettes leave the shopping and retiring to Fred, and the
 * other places stand as they are, so the twist is all that the player attends to.
 */
export function raceToRibbon(game: Game, players: typeof THINKERS, mostDays = 365) {
  const play = new Playthrough(game, Math.ceil(mostDays * DAY), []);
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
