import { Amount, ZERO } from '../basics/amount';
import { memoize } from '../basics/memoize';
import { ITEMS, MULTIPLIER_FACTOR, type ItemId } from './content/items';
import type { Upgrade } from './content/upgrade';

// Above this, a total has no digits left for single donuts, so rounding each price cannot show in it.
const WHOLE_DONUT_DIGITS = 33;

/** What a click is worth with this many Multipliers. */
export const clickValueWith = memoize((multipliers: number) => Amount.pow(MULTIPLIER_FACTOR, multipliers));

// A power costs a dozen multiplications and Max needs hundreds of prices, so each is made from two
// remembered powers. Spare digits keep their product right to the last donut.
const POWER_STRIDE = 32;
const Wide = Amount.clone({ precision: Amount.precision + 10 });
const growthOver = memoize((growth: number, purchases: number) => Wide.pow(growth, purchases));

/** The price of one more. It comes from the count, never from the last rounded price. */
export const priceOfNext = memoize((item: ItemId, owned: number): Amount => {
  const { firstPrice, growth } = ITEMS[item];
  const rest = owned % POWER_STRIDE;
  const price = growthOver(growth, owned - rest)
    .times(growthOver(growth, rest))
    .times(firstPrice);
  return new Amount(price.round()).toSignificantDigits();
});

/** The sum of the next `quantity` single prices. */
export const priceOfMany = memoize((item: ItemId, owned: number, quantity: number): Amount => {
  if (quantity === 1) return priceOfNext(item, owned);
  const end = owned + quantity;
  let total = ZERO;
  let count = owned;
  for (; count < end; count++) {
    const price = priceOfNext(item, count);
    if (price.e >= WHOLE_DONUT_DIGITS) break;
    total = total.plus(price);
  }
  if (count === end) return total;
  const rise = priceOfNext(item, end).minus(priceOfNext(item, count));
  return total.plus(rise.div(Amount.sub(ITEMS[item].growth, 1))).round();
});

/** How many `donuts` would buy, up to `limit`. */
export function mostAffordable(item: ItemId, owned: number, donuts: Amount, limit: number): number {
  const next = priceOfNext(item, owned);
  if (limit <= 0 || donuts.lt(next)) return 0;
  // The closed formula ignores rounding, so it only says where to start looking.
  const { growth } = ITEMS[item];
  const reach = donuts.div(next).times(growth - 1);
  let quantity = Math.min(limit, Math.floor(digitsOf(reach.plus(1)) / Math.log10(growth)));
  while (quantity > 1 && priceOfMany(item, owned, quantity).gt(donuts)) quantity--;
  while (quantity < limit && priceOfMany(item, owned, quantity + 1).lte(donuts)) quantity++;
  return quantity;
}

const markedUp = memoize((item: ItemId, count: number, markup: number) =>
  priceOfNext(item, count - 1).times(markup),
);

export function priceOfUpgrade({ needs: [count, item], markup }: Upgrade): Amount {
  return markedUp(item, count, markup);
}

/** Near enough to sort by, and far quicker than working out every upgrade's price as the game opens. */
export function roughPriceOf({ needs: [count, item], markup }: Upgrade): number {
  const { firstPrice, growth } = ITEMS[item];
  return Math.round(firstPrice * growth ** (count - 1)) * markup;
}

/** log10 as a plain number, for amounts of any size, and far quicker than decimal.js's own. */
export function digitsOf(amount: Amount): number {
  const [mantissa, exponent] = amount.toExponential(15).split('e');
  return Math.log10(Number(mantissa)) + Number(exponent);
}
