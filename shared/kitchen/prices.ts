import { Amount, ZERO } from '../basics/amount';
import { memoize, memoizeByObject } from '../basics/memoize';
import { ITEMS, MULTIPLIER_FACTOR, type ItemId, type PriceCurve } from './content/items';
import type { Rules } from './content/rules';
import type { Upgrade } from './content/upgrade';

// Above this, a total has no digits left for single donuts, so rounding each price cannot show in it.
const WHOLE_DONUT_DIGITS = 33;

/** What a click is worth with this many Multipliers. */
export const clickValueWith = memoize((multipliers: number) => Amount.pow(MULTIPLIER_FACTOR, multipliers));

// A power costs a dozen multiplications and Max needs hundreds of prices, so each is made from two
// cached powers. Spare digits keep their product right to the last donut.
const POWER_STRIDE = 32;
const Wide = Amount.clone({ precision: Amount.precision + 10 });
const growthOver = memoize((growth: number, purchases: number) => Wide.pow(growth, purchases));

/** Each curve has its own prices, kept for as long as the curve is. */
const pricesOn = memoizeByObject(({ firstPrice, growth }: PriceCurve) => {
  const next = memoize((owned: number): Amount => {
    const rest = owned % POWER_STRIDE;
    const price = growthOver(growth, owned - rest)
      .times(growthOver(growth, rest))
      .times(firstPrice);
    return new Amount(price.round()).toSignificantDigits();
  });

  const many = memoize((owned: number, quantity: number): Amount => {
    const end = owned + quantity;
    let total = ZERO;
    let count = owned;
    for (; count < end && next(count).e < WHOLE_DONUT_DIGITS; count++) total = total.plus(next(count));
    if (count === end) return total;
    return total.plus(next(end).minus(next(count)).div(Amount.sub(growth, 1))).round();
  });

  return { next, many, markedUp: memoize((count: number, markup: number) => next(count - 1).times(markup)) };
});

/** No rules can change the price of the two core items. */
export function curveOf(rules: Rules, item: ItemId): PriceCurve {
  return item === 'autoClicker' || item === 'multiplier' ? ITEMS[item] : rules.prices[item];
}

/** The price of one more. It comes from the count, never from the last rounded price. */
export function priceOfNext(curve: PriceCurve, owned: number): Amount {
  return pricesOn(curve).next(owned);
}

/** The sum of the next `quantity` single prices. */
export function priceOfMany(curve: PriceCurve, owned: number, quantity: number): Amount {
  return quantity === 1 ? priceOfNext(curve, owned) : pricesOn(curve).many(owned, quantity);
}

/** How many `donuts` would buy, up to `limit`. */
export function mostAffordable(curve: PriceCurve, owned: number, donuts: Amount, limit: number): number {
  const next = priceOfNext(curve, owned);
  if (limit <= 0 || donuts.lt(next)) return 0;
  // The closed formula ignores rounding, so it only says where to start looking.
  const reach = donuts.div(next).times(curve.growth - 1);
  let quantity = Math.min(limit, Math.floor(digitsOf(reach.plus(1)) / Math.log10(curve.growth)));
  while (quantity > 1 && priceOfMany(curve, owned, quantity).gt(donuts)) quantity--;
  while (quantity < limit && priceOfMany(curve, owned, quantity + 1).lte(donuts)) quantity++;
  return quantity;
}

export function priceOfUpgrade(rules: Rules, { needs: [count, item], markup }: Upgrade): Amount {
  return pricesOn(curveOf(rules, item)).markedUp(count, markup);
}

/** Near enough to sort by, and far quicker than working out every upgrade's price as the game opens. */
export function roughPriceOf(rules: Rules, { needs: [count, item], markup }: Upgrade): number {
  return roughPriceOfNext(curveOf(rules, item), count - 1) * markup;
}

/** `priceOfNext` as a plain number. */
export function roughPriceOfNext({ firstPrice, growth }: PriceCurve, owned: number): number {
  return Math.round(firstPrice * growth ** owned);
}

/** log10 as a plain number, for amounts of any size, and far quicker than decimal.js's own. */
export function digitsOf(amount: Amount): number {
  const [mantissa, exponent] = amount.toExponential(15).split('e');
  return Math.log10(Number(mantissa)) + Number(exponent);
}
