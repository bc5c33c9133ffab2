import type { BranchesAction } from '../../shared/branches/actions';
import { STATION_IDS } from '../../shared/branches/content/stations';
import { viewScreen } from '../../shared/game/system-screens';
import type { Game } from '../../shared/game/state';
import { MACHINE_IDS } from '../../shared/kitchen/content/items';
import { atTheEnding, inBranch, withRibbon } from '../balance/branches/seed';
import type { SetupOfEach } from './setups';

const after =
  <Payload>(prepare: (game: Game) => unknown, payload: Payload) =>
  (game: Game) => (prepare(game), payload);

const atSea = (game: Game) => inBranch(game, 'harbour');
const atTheCastle = (game: Game) => inBranch(game, 'castle');
const onTheStair = (game: Game) => inBranch(game, 'lodge');
const onTheTrain = (game: Game) => inBranch(game, 'train');

const STEPS = ['autoClicker' as const, ...MACHINE_IDS, null];
const STOPS = STATION_IDS.slice(0, 5);

export const BRANCHES_COMMANDS: SetupOfEach<BranchesAction> = {
  openBranch: after(withRibbon, { site: 'train' as const }),
  hold: after(withRibbon, { privileges: ['packed-bag' as const, 'usual-order' as const] }),
  setRetireAt: after(withRibbon, { percent: 50 as const }),
  prefer: after(withRibbon, { upgrade: 'sleeves-up' }),
  retireForGood: after(atTheEnding, {}),
  sendShip: after(atSea, { order: 0 }),
  arrangeStair: after(onTheStair, { steps: STEPS }),
  setRoute: after(onTheTrain, { stops: STOPS }),
  leaveOffersToFred: after(atTheCastle, {}),
  answerOffer(game) {
    const { view } = viewScreen(atTheCastle(game).career, { screen: 'heirlooms' });
    return { heirloom: view && 'offer' in view && 'hooks' in view ? view.offer[0]!.id : null };
  },
};

export const BRANCHES_SCREENS = {
  branches: after(atTheEnding, {}),
  rosettes: after(atTheEnding, {}),
  ships: after(atSea, {}),
  stair: after(onTheStair, { draft: STEPS }),
  route: after(onTheTrain, { draft: STOPS }),
  heirlooms: after(atTheCastle, {}),
};
