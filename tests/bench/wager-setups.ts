import type { Game } from '../../shared/game/state';
import type { WagersAction } from '../../shared/wagers/actions';
import { WAGER_IDS } from '../../shared/wagers/content/wagers';
import { newShed, newWagers, type Shed } from '../../shared/wagers/state';
import { storedPlan } from '../balance/wagers/plans';
import type { SetupOfEach } from './setups';

/** Every wager won, and the one with most to buy taken on again with its whole list still to run. */
export function longList({ career }: Game, phase: Shed['phase'] = 'running') {
  const best = Object.fromEntries(WAGER_IDS.map((id) => [id, 1]));
  career.wagers = { ...newWagers(), best, shed: { ...newShed('make-way', storedPlan('make-way')), phase } };
  return {};
}

const withList =
  <Fields>(fields: Fields, phase?: Shed['phase']) =>
  (game: Game) => ({ ...longList(game, phase), ...fields });

export const WAGERS_COMMANDS: SetupOfEach<WagersAction> = {
  takeOn: withList({ wager: 'small-oven' } as const),
  leave: withList({}),
  startClock: withList({}, 'planning'),
  click: withList({}),
  order: withList({ item: 'fryer', quantity: 10 } as const),
  change: withList({ line: 1, by: 1 }),
  strikeOut: withList({ line: 3 }),
  moveEarlier: withList({ line: 3 }),
  clearList: withList({}),
  settle: withList({}, 'won'),
};
