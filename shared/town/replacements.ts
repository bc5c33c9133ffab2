import type { BuildingType } from './content/catalogue';
import type { TownContext } from './context';
import { prestigeEachRound } from './earshot';
import { figuresOf } from './figures';
import { withFirstWorker } from './first-worker';
import { billFor, findBuilding, outcomeOf } from './plans';
import { shopCards } from './shop';
import type { Town } from './state';

/** The headline of a replacement's preview, for its card in the shop. */
export interface Replacement {
  type: BuildingType;
  /** Gained, so usually negative. */
  coins: number;
  /** To the town's prestige a round. */
  gain: number;
  /** If so, `gain` comes once it has one. */
  needsWorker: boolean;
}

/** For every card that could stand in this building's place, given the coins. */
export function rateReplacements(town: Town, id: number, context: TownContext): Replacement[] {
  const old = findBuilding(town, id);
  const prestigeOf = (some: Town) => prestigeEachRound(figuresOf(some).score, context.benefits);
  const cards = shopCards(town, Infinity).filter(
    ({ type, status }) => status === 'ready' && type !== old.type,
  );
  return cards.map(({ type }) => {
    const plan = { type: 'replace', id, building: type } as const;
    const { price, refund } = billFor(town, plan, context);
    const after = { ...town, buildings: outcomeOf(town, plan).buildings };
    const manned = withFirstWorker(after, id);
    return {
      type,
      coins: refund - price,
      gain: prestigeOf(manned?.town ?? after) - prestigeOf(town),
      needsWorker: manned !== null,
    };
  });
}
