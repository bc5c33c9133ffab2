import { sumOf } from '../basics/lists';
import type { TownBenefits } from './context';
import { isOnMap, type Lot } from './lots';
import type { Score } from './scoring/score';

export type Earshot = Pick<TownBenefits, 'earshot'>;

/** How often in a round a building here makes its prestige: twice where it hears the Clock Tower. */
export function timesWorked(lot: Lot, { earshot }: Earshot): number {
  return isOnMap(lot, earshot) ? 2 : 1;
}

/** All that a round brings in. The bell comes after the scoring, and changes no building's own figure. */
export function prestigeEachRound({ buildings }: Pick<Score<Lot>, 'buildings'>, benefits: Earshot): number {
  return sumOf(buildings, ({ place, prestige }) => prestige * timesWorked(place, benefits));
}
