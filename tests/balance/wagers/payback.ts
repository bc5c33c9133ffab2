import { SECOND } from '../../../shared/basics/time';
import { SHED_ITEMS, type ShedItem } from '../../../shared/wagers/content/shed';
import { WAGERS, type WagerId } from '../../../shared/wagers/content/wagers';
import { afterLine, momentOf, priceAt, timeToWin, type Moment } from '../../../shared/wagers/forecast';
import { newShed, type Order } from '../../../shared/wagers/state';

/** The Kitchen's own sizes of purchase, short of the absurd. */
const BULKS = [1, 10];

/** An oven is judged together with the Multipliers that fill it, as the Kitchen's advice does. */
function ordersFor({ rules, counts }: Moment, item: ShedItem, bulk: number): Order[] {
  const fill = { item: 'multiplier', quantity: rules.oven.roomPerLevel } as const;
  if (item === 'oven') return [{ item, quantity: 1 }, fill];
  return [{ item, quantity: item === 'multiplier' && counts.oven === 0 ? rules.oven.firstRoom : bulk }];
}

function offersAt(moment: Moment, bulk: number) {
  return SHED_ITEMS.flatMap((item) => {
    let [after, price] = [moment, 0];
    const orders = ordersFor(moment, item, bulk).flatMap((order) => {
      const line = afterLine(after, { ...order, bought: 0 });
      price += priceAt(after, order.item, line.bought);
      after = line.after;
      return line.bought > 0 ? [{ ...order, quantity: line.bought }] : [];
    });
    const gain = after.rate - moment.rate;
    return gain > 0 ? [{ orders, after, seconds: (after.clock - moment.clock) / SECOND + price / gain }] : [];
  });
}

function playWith(wager: WagerId, bulk: number) {
  let moment = momentOf(newShed(wager, []));
  const plan: Order[] = [];
  for (;;) {
    const [best] = offersAt(moment, bulk).sort((one, other) => one.seconds - other.seconds);
    if (!best) return { plan, time: moment.clock + timeToWin(moment) };
    for (const order of best.orders) {
      const last = plan.at(-1);
      if (last?.item === order.item && !WAGERS[wager].wholeLines) last.quantity += order.quantity;
      else plan.push(order);
    }
    moment = best.after;
  }
}

/** Always takes the least wait plus payback, by the true figures with the handicap, in whichever bulk suits it best. */
export function byPayback(wager: WagerId, bulks = BULKS) {
  return bulks.map((bulk) => playWith(wager, bulk)).sort((one, other) => one.time - other.time)[0];
}
