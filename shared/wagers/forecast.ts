import type { Amount } from '../basics/amount';
import { SECOND } from '../basics/time';
import { MULTIPLIER_FACTOR } from '../kitchen/content/items';
import type { Rules } from '../kitchen/content/rules';
import { countsOf } from '../kitchen/counts';
import { newLineUp } from '../kitchen/line-up';
import { outputFrom } from '../kitchen/output';
import { curveOf, roughPriceOfNext } from '../kitchen/prices';
import { tuningOf } from '../kitchen/tuning';
import type { ShedItem } from './content/shed';
import { WAGERS, type WagerId } from './content/wagers';
import { roomFor, rulesWith, stockAfter, timeUntilPurchase, type Obstacle, type Stock } from './handicaps';
import type { Line, Shed } from './state';

/** The shed at one moment, in plain numbers: a whole list is run through for each view, and many for each par. */
export interface Moment extends Stock {
  wager: WagerId;
  rules: Rules;
  clock: number;
  till: number;
  baked: number;
  /** Donuts a second. */
  rate: number;
}

export function momentOf({ wager, kitchen, ledger }: Shed): Moment {
  const till = plain(kitchen.branch.run.core.donuts);
  const stock = { counts: countsOf(kitchen.branch.run), ledger };
  return momentWith(wager, stock, kitchen.timePlayed, till, plain(kitchen.lifetimeDonuts));
}

/** An edited save may hold more than a double does. */
function plain(donuts: Amount): number {
  return Math.min(donuts.toNumber(), Number.MAX_VALUE);
}

function momentWith(wager: WagerId, stock: Stock, clock: number, till: number, baked: number): Moment {
  const { counts, ledger } = stock;
  const rules = rulesWith(wager, stock);
  const lineUp = newLineUp(rules, tuningOf(rules.effects));
  const { perSecond } = outputFrom(
    lineUp,
    lineUp.producers.map((id) => counts[id]),
  );
  const rate = perSecond * MULTIPLIER_FACTOR ** counts.multiplier;
  return { wager, counts, ledger, rules, clock, till, baked, rate };
}

export function priceAt({ rules, counts }: Moment, item: ShedItem, quantity: number): number {
  const curve = curveOf(rules, item);
  let price = 0;
  for (let owned = counts[item]; owned < counts[item] + quantity; owned++)
    price += roughPriceOfNext(curve, owned);
  return price;
}

/** In whole milliseconds, as the shed's clock counts. */
export function timeToBake({ rate }: Moment, donuts: number): number {
  return Math.ceil((Math.max(0, donuts) / rate) * SECOND);
}

export function goalProgress({ rules: { goal }, till, baked }: Moment): { has: number; needs: number } {
  return { has: goal?.measure === 'donuts' ? till : baked, needs: goal?.amount ?? Infinity };
}

/** If nothing more is bought. */
export function timeToWin(moment: Moment): number {
  const { has, needs } = goalProgress(moment);
  return timeToBake(moment, needs - has);
}

/** The moment that it is bought, or null if the wager is won first. */
function afterBuying(moment: Moment, item: ShedItem, quantity: number): Moment | null {
  const wager = WAGERS[moment.wager];
  const price = priceAt(moment, item, quantity);
  const wait = timeUntilPurchase(wager, moment.clock, timeToBake(moment, price - moment.till));
  if (timeToWin(moment) <= wait) return null;
  const made = (moment.rate * wait) / SECOND;
  let till = moment.till + made - price;
  for (const effect of wager.rules.afterPurchase)
    if (effect.kind === 'takeFromTill') till *= 1 - effect.percent / 100;
  const stock = stockAfter(wager, moment, item, quantity);
  return momentWith(moment.wager, stock, moment.clock + wait, till, moment.baked + made);
}

/** How many of a line's things the next purchase is for. At 0 the line is done with. */
export function nextQuantity(wager: WagerId, stock: Stock, { item, quantity, bought }: Line): number {
  const [room] = roomFor(WAGERS[wager], stock, item);
  return Math.min(room, quantity - bought, WAGERS[wager].wholeLines ? Infinity : 1);
}

export interface LineForecast {
  /** When the last of it that will be bought has been. */
  after: Moment;
  bought: number;
  /** Why that is fewer than were ordered. */
  cutShortBy: Obstacle | 'won' | null;
}

export function afterLine(from: Moment, line: Line): LineForecast {
  let [after, bought] = [from, line.bought];
  while (bought < line.quantity) {
    const quantity = nextQuantity(from.wager, after, { ...line, bought });
    if (quantity <= 0) return { after, bought, cutShortBy: roomFor(WAGERS[from.wager], after, line.item)[1] };
    const next = afterBuying(after, line.item, quantity);
    if (!next) return { after, bought, cutShortBy: 'won' };
    [after, bought] = [next, bought + quantity];
  }
  return { after, bought, cutShortBy: null };
}

/** What will come of these lines if the shed is left alone. */
export function forecast(from: Moment, lines: readonly Line[]) {
  let last: LineForecast = { after: from, bought: 0, cutShortBy: null };
  const byLine = lines.map((line) => {
    last = last.cutShortBy === 'won' ? { ...last, bought: 0 } : afterLine(last.after, line);
    return last;
  });
  return { byLine, end: last.after, winsAt: last.after.clock + timeToWin(last.after) };
}
