import { memoizeLatest } from '../basics/memoize';
import type { Effect } from './content/effects';
import type { ItemId } from './content/items';
import { PERKS, SPRINKLES, type PerkId } from './content/perks';
import type { Rules } from './content/rules';
import { UPGRADE_BY_ID } from './content/upgrades';
import type { KitchenContext } from './context';
import { countsOf, type Counts } from './counts';
import { outputOf, type Output } from './output';
import type { Kitchen } from './state';
import { tuningOf } from './tuning';

interface Holdings {
  rules: Rules;
  counts: Counts;
  upgrades: readonly string[];
  perks: readonly PerkId[];
  sprinkles: number;
  townLevel: number;
  townBonus: number;
}

/** All that follows from what is owned, golden boosts aside. A purchase makes a new one, so it can key a cache. */
export interface Setup extends Holdings {
  effects: readonly Effect[];
  output: Output;
  ovenRoom: number;
  /** The sprinkles and the Town together. */
  bonus: number;
}

export function setupOf(kitchen: Kitchen, { rules, townLevel, townBonus }: KitchenContext): Setup {
  const { run, perks, sprinkles } = kitchen.branch;
  const owned = { counts: countsOf(kitchen), upgrades: [...run.upgrades], perks: [...perks], sprinkles };
  return latestSetup(kitchen, { rules, ...owned, townLevel, townBonus });
}

const latestSetup = memoizeLatest(setupFrom);

export function setupFrom(holdings: Holdings): Setup {
  const { rules, counts } = holdings;
  const effects = [...rules.effects];
  for (const id of holdings.upgrades) effects.push(...(UPGRADE_BY_ID.get(id)?.effects ?? []));
  for (const id of holdings.perks) effects.push(...PERKS[id].effects);
  const output = outputOf(rules, counts, tuningOf(effects));
  return {
    ...holdings,
    effects,
    output,
    ovenRoom: rules.oven.firstRoom + rules.oven.roomPerLevel * counts.oven + output.tuning.ovenRoom,
    bonus: sprinkleBonus(holdings.sprinkles) * holdings.townBonus,
  };
}

/** What would be made with so many more of a producer. Quicker than a whole new `Setup`, as is the next. */
export function outputWithMore({ rules, counts, output }: Setup, item: ItemId, quantity: number): Output {
  return outputOf(rules, { ...counts, [item]: counts[item] + quantity }, output.tuning);
}

export function outputWithEffects({ rules, counts, output }: Setup, effects: readonly Effect[]): Output {
  return outputOf(rules, counts, tuningOf(effects, output.tuning));
}

export function sprinkleBonus(sprinkles: number): number {
  return (100 + sprinkles * SPRINKLES.bonusPercent) / 100;
}
