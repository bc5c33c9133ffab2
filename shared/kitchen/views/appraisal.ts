import { ZERO, type Amount } from '../../basics/amount';
import { memoize, memoizeByObject } from '../../basics/memoize';
import { ITEMS, STEADY_CLICKING, type ItemId } from '../content/items';
import type { Upgrade } from '../content/upgrade';
import { steadyClicks, usualGoldenClicks } from '../golden';
import { outputOf, type Output } from '../output';
import { clickValueWith, curveOf, priceOfMany, priceOfUpgrade } from '../prices';
import { inDonuts } from '../production';
import type { Setup } from '../setup';
import { roomFor } from '../shop';
import type { Advice } from './types';

/** The part of the advice that holds until something is bought. */
export type Appraisal = Omit<Advice, 'secondsToAfford' | 'best'>;

/** In donuts, golden boosts aside. `steady` is a second of production and of steady clicking. */
export const incomeOf = memoizeByObject((setup: Setup) => ({
  perSecond: inDonuts(setup, setup.output.perSecond),
  steady: inDonuts(setup, steadyClicks(setup.output)),
}));

/** `amount` over `rate`, as a number that JSON can carry. */
export function secondsFor(amount: Amount, rate: Amount): number {
  return Math.min(amount.div(rate).toNumber(), Number.MAX_VALUE);
}

export const appraiserOf = memoizeByObject((setup: Setup) => ({
  item: memoize((item: ItemId, quantity: number) => appraiseItem(setup, item, quantity)),
  upgrade: memoizeByObject((upgrade: Upgrade) =>
    appraiseChange(
      setup,
      outputOf(setup.rules, setup.counts, [...setup.effects, ...upgrade.effects]),
      priceOfUpgrade(setup.rules, upgrade),
    ),
  ),
}));

function appraiseItem(setup: Setup, item: ItemId, quantity: number): Appraisal {
  const { counts, effects } = setup;
  const price = priceOfMany(curveOf(setup.rules, item), counts[item], quantity);
  if (item === 'multiplier') return appraiseMultipliers(setup, quantity, price);
  if (item === 'oven') {
    // It only makes room, which is worth nothing while there is some to spare.
    const isFull = roomFor(setup, 'multiplier') === 0;
    const opened = isFull
      ? Math.max(0, setup.ovenRoom + setup.rules.oven.roomPerLevel - counts.multiplier)
      : 0;
    return appraiseMultipliers(
      setup,
      opened,
      price.plus(priceOfMany(ITEMS.multiplier, counts.multiplier, opened)),
    );
  }
  return appraiseChange(
    setup,
    outputOf(setup.rules, { ...counts, [item]: counts[item] + quantity }, effects),
    price,
  );
}

function appraiseMultipliers(setup: Setup, quantity: number, price: Amount): Appraisal {
  const rise = clickValueWith(quantity).minus(1).toNumber();
  return appraise(setup, setup.output.perSecond * rise, setup.output.perPress * rise, 0, price);
}

function appraiseChange(setup: Setup, after: Output, price: Amount): Appraisal {
  const before = setup.output;
  const luck = ({ tuning }: Output) => tuning.goldenRate * tuning.goldenSize;
  const golden = usualGoldenClicks(before) * (luck(after) - luck(before));
  return appraise(setup, after.perSecond - before.perSecond, after.perPress - before.perPress, golden, price);
}

/** The three gains are in plain clicks. */
function appraise(
  setup: Setup,
  perSecond: number,
  perPress: number,
  golden: number,
  price: Amount,
): Appraisal {
  const gain = perSecond + STEADY_CLICKING * perPress + golden;
  const donuts = (clicks: number) => (clicks > 0 ? inDonuts(setup, clicks) : ZERO);
  return {
    addsPerSecond: donuts(perSecond).toString(),
    addsPerClick: donuts(perPress).toString(),
    addsShare: gain / steadyClicks(setup.output),
    paybackSeconds: gain > 0 ? secondsFor(price, donuts(gain)) : null,
  };
}
