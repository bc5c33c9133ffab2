import { ZERO, type Amount } from '../../basics/amount';
import { memoize, memoizeByObject, memoizeLatest } from '../../basics/memoize';
import { ITEMS, type ItemId } from '../content/items';
import type { Upgrade } from '../content/upgrade';
import { attentiveness, goldenClicks } from '../golden';
import type { Pace } from '../habits';
import type { Output } from '../output';
import { clickValueWith, curveOf, priceOfMany, priceOfUpgrade } from '../prices';
import { inDonuts } from '../production';
import { outputWithEffects, outputWithMore, type Setup } from '../setup';
import { roomFor } from '../shop';
import type { Advice } from './types';

/** The part of the advice that holds until something is bought, or the player's pace changes. */
export type Appraisal = Omit<Advice, 'wait' | 'best'>;

/** Gains are in plain clicks. */
interface Change {
  perSecond: number;
  perPress: number;
  /** Income that does not show in the rate at once: from golden donuts, or from filling an oven. */
  later?: number;
  price: Amount;
}

export function appraiserOf(setup: Setup, pace: Pace) {
  return latestAppraiser(setup, { setup, pace });
}

const latestAppraiser = memoizeLatest(({ setup, pace }: { setup: Setup; pace: Pace }) => ({
  /** Donuts a second, with this player's clicking. */
  income: inDonuts(setup, incomeClicks(setup.output, pace)),
  item: memoize((item: ItemId, quantity: number) =>
    appraise(setup, pace, buyingItem(setup, pace, item, quantity)),
  ),
  upgrade: memoizeByObject((upgrade: Upgrade) => appraise(setup, pace, buyingUpgrade(setup, pace, upgrade))),
}));

/** `amount` over `rate`, as a number that JSON can carry. */
export function secondsFor(amount: Amount, rate: Amount): number {
  return Math.min(amount.div(rate).toNumber(), Number.MAX_VALUE);
}

/** How many more Multipliers the next oven would let the player buy. Room is worth nothing while there is some to spare. */
export function multipliersOpened(setup: Setup): number {
  if (roomFor(setup, 'multiplier') > 0) return 0;
  return Math.max(0, setup.ovenRoom + setup.rules.oven.roomPerLevel - setup.counts.multiplier);
}

function incomeClicks({ perSecond, perPress }: Pick<Output, 'perSecond' | 'perPress'>, pace: Pace): number {
  return perSecond + pace.clicksPerSecond * perPress;
}

function buyingItem(setup: Setup, pace: Pace, item: ItemId, quantity: number): Change {
  const { rules, counts } = setup;
  const price = priceOfMany(curveOf(rules, item), counts[item], quantity);
  if (item === 'multiplier') return multiplying(setup, quantity, price);
  if (item === 'oven') {
    const opened = multipliersOpened(setup);
    const filled = multiplying(setup, opened, priceOfMany(ITEMS.multiplier, counts.multiplier, opened));
    return { perSecond: 0, perPress: 0, later: incomeClicks(filled, pace), price: price.plus(filled.price) };
  }
  return changeTo(outputWithMore(setup, item, quantity), setup, price);
}

function multiplying({ output }: Setup, multipliers: number, price: Amount): Change {
  const rise = clickValueWith(multipliers).minus(1).toNumber();
  return { perSecond: output.perSecond * rise, perPress: output.perPress * rise, price };
}

function buyingUpgrade(setup: Setup, pace: Pace, upgrade: Upgrade): Change {
  const { rules, output: before } = setup;
  const after = outputWithEffects(setup, upgrade.effects);
  // More golden donuts are no use to a player whose plate of them is already full.
  const more = 1 + (after.tuning.goldenRate / before.tuning.goldenRate - 1) * attentiveness(before, pace);
  const luckier = (more * after.tuning.goldenSize) / before.tuning.goldenSize - 1;
  // Every other gain lifts the golden donuts too, so this one is counted as its share of the whole.
  const [golden, income] = [goldenClicks(before, pace), incomeClicks(before, pace)];
  return {
    ...changeTo(after, setup, priceOfUpgrade(rules, upgrade)),
    later: (luckier * golden * income) / (golden + income),
  };
}

function changeTo(after: Output, { output: before }: Setup, price: Amount): Change {
  return { perSecond: after.perSecond - before.perSecond, perPress: after.perPress - before.perPress, price };
}

function appraise(setup: Setup, pace: Pace, change: Change): Appraisal {
  const gain = incomeClicks(change, pace) + (change.later ?? 0);
  const donuts = (clicks: number) => (clicks > 0 ? inDonuts(setup, clicks) : ZERO);
  return {
    addsPerSecond: donuts(change.perSecond).toString(),
    addsPerClick: donuts(change.perPress).toString(),
    addsShare: gain / incomeClicks(setup.output, pace),
    paybackSeconds: gain > 0 ? secondsFor(change.price, donuts(gain)) : null,
  };
}
