import { newRandom } from '../../shared/basics/random';
import { DAY, HOUR } from '../../shared/basics/time';
import { BRANCH_IDS, type BranchId } from '../../shared/branches/content/sites';
import { twistsOf } from '../../shared/branches/journey';
import { advanceGame } from '../../shared/game/advance';
import { applyCommand } from '../../shared/game/commands';
import { ignoreEvents } from '../../shared/game/events';
import type { Game } from '../../shared/game/state';
import type { WagersAction } from '../../shared/wagers/actions';
import { WAGER_IDS, type WagerId } from '../../shared/wagers/content/wagers';
import { gameNearTheRibbon, inBranch, inBranches } from '../balance/branches/seed';
import { THINKERS } from '../balance/branches/twist-players';
import { Playthrough } from '../balance/playthrough';
import { storedPlan } from '../balance/wagers/plans';
import { timed, type Reading } from './reading';

/** Each is a whole game, with its Café and Town. */
export function measureCatchUp(): Reading[] {
  const yearAway = (game: Game) => timed(() => advanceGame(game, game.advancedTo + 365 * DAY, ignoreEvents));
  return [
    ...BRANCH_IDS.map((site) => ({ name: `A year away: ${site}`, value: yearAway(youngShop(site)) })),
    {
      name: 'A year away: the slowest wager',
      value: Math.max(...WAGER_IDS.map((id) => yearAway(betting(id)))),
    },
  ].map((reading) => ({ ...reading, unit: 'ms', atMost: 1000 }));
}

/** The most work: everything is still to be bought, the twist is in use, and Fred retires as often as he may. */
function youngShop(site: BranchId): Game {
  const game = inBranch(gameNearTheRibbon(), site, { twists: ['route', 'heirlooms'], isNew: true });
  const play = new Playthrough(game, DAY, []);
  inBranches(game, {
    type: 'hold',
    privileges: ['packed-bag', 'usual-order', 'leaving-date', 'souvenir-shelf'],
  });
  play.wait(8 * HOUR);
  for (const twist of twistsOf(game.career.branches!.here)) THINKERS[twist](play, newRandom(1));
  inBranches(game, { type: 'setRetireAt', percent: 200 });
  return game;
}

function betting(wager: WagerId): Game {
  const game = gameNearTheRibbon();
  const send = (action: WagersAction) => applyCommand(game, { place: 'wagers', action }, ignoreEvents);
  game.career.kitchen.timePlayed += 150 * DAY;
  game.career.wagers!.shed = null;
  send({ type: 'takeOn', wager });
  send({ type: 'clearList' });
  for (const { item, quantity } of storedPlan(wager)) send({ type: 'order', item, quantity });
  send({ type: 'startClock' });
  return game;
}
