import type { Amount } from '../../basics/amount';
import { memoize, memoizeByObject } from '../../basics/memoize';
import type { Effect } from '../content/effects';
import { ITEMS, MULTIPLIER_FACTOR, type ItemId } from '../content/items';
import type { Upgrade } from '../content/upgrade';
import { clickValueWith, curveOf, priceOfMany, priceOfNext, priceOfUpgrade } from '../prices';
import { outputWithEffects, outputWithMore, setupFrom, type Setup } from '../setup';
import { roomFor } from '../shop';
import { upgradesOnSale } from '../upgrades';

// The auto-buyer weighs thousands of purchases when it catches up, so it plans in doubles. It pays exactly.

/** The player wants it whatever it adds, so it is weighed as if it added this share. */
const WORTH_OF_A_FAVOURITE = 0.1;

export type Purchase = { item: ItemId; quantity: number } | { upgrade: Upgrade };

/** One unit of something on sale, with what it adds in donuts a second when nobody is clicking. */
export interface Option {
  purchase: Purchase;
  price: number;
  gain: number;
}

export const asDouble = memoizeByObject((amount: Amount) => amount.toNumber());

export function priceOf({ rules, counts }: Setup, purchase: Purchase): Amount {
  if ('upgrade' in purchase) return priceOfUpgrade(rules, purchase.upgrade);
  return priceOfMany(curveOf(rules, purchase.item), counts[purchase.item], purchase.quantity);
}

/** Donuts a second, golden boosts aside. */
export function rateOf(setup: Setup): number {
  return setup.output.perSecond * clickWorth(setup);
}

function clickWorth({ bonus, counts }: Setup): number {
  return bonus * asDouble(clickValueWith(counts.multiplier));
}

/**
 * All that would raise production, the soonest to be saved for and paid back first.
 * A choice is the player's, unless they have named a favourite.
 */
export const optionsIn = memoizeByObject((setup: Setup): Option[] => {
  const { rules, counts, output } = setup;
  const rate = rateOf(setup);
  const worthOfAClick = clickWorth(setup);
  const options: Option[] = [];
  for (const item of output.lineUp.producers) {
    if (roomFor(setup, item) === 0) continue;
    const gain = outputWithMore(setup, item, 1).perSecond * worthOfAClick - rate;
    const price = asDouble(priceOfNext(curveOf(rules, item), counts[item]));
    options.push({ purchase: { item, quantity: 1 }, price, gain });
  }
  for (const upgrade of upgradesOnSale(setup)) {
    const { id, rival, effects } = upgrade;
    if (rival ? !output.tuning.favourites.includes(id) : !worksUnattended(setup, effects)) continue;
    const gain = rival
      ? rate * WORTH_OF_A_FAVOURITE
      : outputWithEffects(setup, effects).perSecond * worthOfAClick - rate;
    options.push({ purchase: { upgrade }, price: asDouble(priceOfUpgrade(rules, upgrade)), gain });
  }
  const multiplier = multiplierOption(setup, rate);
  if (multiplier) options.push(multiplier);
  return options
    .filter((option) => option.gain > 0 && Number.isFinite(rankOf(option, rate)))
    .sort((a, b) => rankOf(a, rate) - rankOf(b, rate));
});

/** With nothing baking, no saving is possible, and the cheapest start is the best. */
function rankOf({ price, gain }: Option, rate: number): number {
  return rate > 0 ? price / rate + price / gain : price;
}

/** The others stay on sale for ever, and need not be weighed again at every purchase. */
function worksUnattended({ output }: Setup, effects: readonly Effect[]): boolean {
  return effects.some(({ kind }) =>
    kind === 'hand' || kind === 'handShare'
      ? output.presses > 0
      : kind !== 'goldenRate' && kind !== 'goldenSize',
  );
}

/** A Multiplier, or once the oven is full, a bigger one together with the Multipliers that would fill it. */
function multiplierOption(setup: Setup, rate: number): Option | null {
  const { rules, counts } = setup;
  if (roomFor(setup, 'multiplier') > 0) {
    const price = asDouble(priceOfNext(ITEMS.multiplier, counts.multiplier));
    return { purchase: { item: 'multiplier', quantity: 1 }, price, gain: rate * (MULTIPLIER_FACTOR - 1) };
  }
  const opened = setup.ovenRoom + rules.oven.roomPerLevel - counts.multiplier;
  if (roomFor(setup, 'oven') === 0 || opened <= 0) return null;
  const purchase: Purchase = { item: 'oven', quantity: 1 };
  const filling = asDouble(priceOfMany(ITEMS.multiplier, counts.multiplier, opened));
  return {
    purchase,
    price: asDouble(priceOf(setup, purchase)) + filling,
    gain: rate * (MULTIPLIER_FACTOR ** opened - 1),
  };
}

const successorsOf = memoizeByObject((setup: Setup) => ({
  item: memoize((item: ItemId, quantity: number) =>
    setupFrom({ ...setup, counts: { ...setup.counts, [item]: setup.counts[item] + quantity } }),
  ),
  upgrade: memoize((id: string) => setupFrom({ ...setup, upgrades: [...setup.upgrades, id] })),
}));

/** The Kitchen as it would be after a purchase. */
export function setupAfter(setup: Setup, purchase: Purchase): Setup {
  const successors = successorsOf(setup);
  return 'upgrade' in purchase
    ? successors.upgrade(purchase.upgrade.id)
    : successors.item(purchase.item, purchase.quantity);
}
