import { Amount } from '../basics/amount';
import type { Effect } from './content/effects';
import { BOOST_IDS, BOOSTS } from './content/golden';
import { ITEM_IDS, OVEN } from './content/items';
import { PERKS, SPRINKLES, type PerkId } from './content/perks';
import { UPGRADE_BY_ID } from './content/upgrades';
import type { KitchenContext } from './context';
import { countOf, countsOf, type Counts } from './counts';
import { outputOf, type Output } from './output';
import { clickValueWith } from './prices';
import type { Kitchen } from './state';

/** All that follows from what is owned, golden boosts aside. A purchase makes a new one, so it can key a cache. */
export interface Setup {
  counts: Counts;
  upgrades: readonly string[];
  perks: readonly PerkId[];
  effects: readonly Effect[];
  output: Output;
  ovenRoom: number;
  sprinkles: number;
  townLevel: number;
  townBonus: number;
  /** The sprinkles and the Town together. */
  bonus: number;
}

const setups = new WeakMap<Kitchen, Setup>();

export function setupOf(kitchen: Kitchen, { townLevel, townBonus }: KitchenContext): Setup {
  const known = setups.get(kitchen);
  if (known?.townLevel === townLevel && known.townBonus === townBonus && stillDescribes(known, kitchen))
    return known;

  const counts = countsOf(kitchen);
  const effects: Effect[] = [];
  for (const id of kitchen.branch.run.upgrades) effects.push(...(UPGRADE_BY_ID.get(id)?.effects ?? []));
  for (const id of kitchen.branch.perks) effects.push(...PERKS[id].effects);
  const output = outputOf(counts, effects);
  const setup: Setup = {
    counts,
    upgrades: [...kitchen.branch.run.upgrades],
    perks: [...kitchen.branch.perks],
    effects,
    output,
    ovenRoom: OVEN.firstRoom + OVEN.roomPerLevel * counts.oven + output.tuning.ovenRoom,
    sprinkles: kitchen.branch.sprinkles,
    townLevel,
    townBonus,
    bonus: sprinkleBonus(kitchen.branch.sprinkles) * townBonus,
  };
  setups.set(kitchen, setup);
  return setup;
}

function stillDescribes(setup: Setup, kitchen: Kitchen): boolean {
  return (
    setup.sprinkles === kitchen.branch.sprinkles &&
    ITEM_IDS.every((item) => setup.counts[item] === countOf(kitchen, item)) &&
    areSame(setup.upgrades, kitchen.branch.run.upgrades) &&
    areSame(setup.perks, kitchen.branch.perks)
  );
}

function areSame(ids: readonly string[], others: readonly string[]): boolean {
  return ids.length === others.length && ids.every((id, index) => id === others[index]);
}

export function sprinkleBonus(sprinkles: number): number {
  return (100 + sprinkles * SPRINKLES.bonusPercent) / 100;
}

/** Bonuses are multiplied as doubles. This drops their noise, so that 1.1 × 1.02 is 1.122. */
export function tidy(value: number): Amount {
  return new Amount(value.toPrecision(13));
}

/** What these plain clicks come to, with the Multipliers, the sprinkles and the Town. */
export function inDonuts(setup: Setup, clicks: number): Amount {
  return clickValueWith(setup.counts.multiplier).times(tidy(clicks * setup.bonus));
}

export function boostOn(kitchen: Kitchen, lifts: 'everything' | 'hand'): number {
  return BOOST_IDS.reduce(
    (factor, id) => (kitchen.boosts[id] && BOOSTS[id].lifts === lifts ? factor * BOOSTS[id].factor : factor),
    1,
  );
}

/** How many core clicks a second counts for right now. */
export function clicksPerSecond(kitchen: Kitchen, context: KitchenContext): Amount {
  const { output, bonus } = setupOf(kitchen, context);
  return tidy(output.perSecond * boostOn(kitchen, 'everything') * bonus);
}

/** How many core clicks one press of the donut counts for right now. */
export function clicksPerPress(kitchen: Kitchen, context: KitchenContext): Amount {
  const { output, bonus } = setupOf(kitchen, context);
  return tidy(output.perPress * boostOn(kitchen, 'everything') * boostOn(kitchen, 'hand') * bonus);
}

export function donutsPerSecond(kitchen: Kitchen, context: KitchenContext): Amount {
  return clickValueWith(kitchen.branch.run.core.multipliers).times(clicksPerSecond(kitchen, context));
}

/** Every donut made counts towards sprinkles, whether or not it is later spent. */
export function recordDonuts(kitchen: Kitchen, made: Amount): void {
  const { branch } = kitchen;
  branch.run.donutsMade = branch.run.donutsMade.plus(made);
  branch.donutsMade = branch.donutsMade.plus(made);
  kitchen.lifetimeDonuts = kitchen.lifetimeDonuts.plus(made);
}
