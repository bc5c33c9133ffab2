import { addCapped } from '../basics/counting';
import { recordOf, sumOf } from '../basics/lists';
import { memoize } from '../basics/memoize';
import type { Effect } from '../kitchen/content/effects';
import { ovenRoomAt } from '../kitchen/content/items';
import type { Rules } from '../kitchen/content/rules';
import type { Counts } from '../kitchen/counts';
import { SHED_MACHINES, SHED_PRODUCERS, type ShedItem, type ShedProducer } from './content/shed';
import { WAGERS, type Wager, type WagerId } from './content/wagers';
import type { Ledger } from './state';

/** All that a handicap looks at. */
export interface Stock {
  counts: Counts;
  ledger: Ledger;
}

/** Why no more of something can be bought. */
export type Obstacle = 'ovenFull' | 'biggestOven' | 'noPurchasesLeft' | 'noFloorLeft' | 'offSale' | 'noBase';

export function isProducer(item: ShedItem): item is ShedProducer {
  return item !== 'multiplier' && item !== 'oven';
}

function producersOwned(counts: Counts): number {
  return sumOf(SHED_PRODUCERS, (producer) => counts[producer]);
}

function kindBefore(producer: ShedProducer): ShedProducer | undefined {
  return SHED_PRODUCERS[SHED_PRODUCERS.indexOf(producer) - 1];
}

function hasNewer(counts: Counts, producer: ShedProducer): boolean {
  return SHED_PRODUCERS.slice(SHED_PRODUCERS.indexOf(producer) + 1).some((newer) => counts[newer] > 0);
}

/** The Rules that the shed's Kitchen is given while it holds this stock. */
export function rulesWith(id: WagerId, stock: Stock): Rules {
  const { rules, handicap } = WAGERS[id];
  if (handicap?.kind === 'inflation') return inflated(id, handicap.percent, producersOwned(stock.counts));
  const speeds = SHED_PRODUCERS.map((producer): Effect => ({
    kind: 'speed',
    producers: [producer],
    factor: speedOf(WAGERS[id], stock, producer),
  }));
  return { ...rules, effects: [...rules.effects, ...speeds] };
}

const inflated = memoize((id: WagerId, percent: number, purchases: number): Rules => {
  const { rules } = WAGERS[id];
  const prices = { ...rules.prices };
  for (const item of ['oven', ...SHED_MACHINES] as const) {
    const firstPrice = Math.round(prices[item].firstPrice * (1 + percent / 100) ** purchases);
    prices[item] = { ...prices[item], firstPrice };
  }
  return { ...rules, prices };
});

/** The share of its usual work that a kind does. */
export function speedOf({ handicap }: Wager, { counts, ledger }: Stock, producer: ShedProducer): number {
  switch (handicap?.kind) {
    case 'jealousy': {
      const older = kindBefore(producer);
      return older && older !== 'autoClicker' ? (1 - handicap.percent / 100) ** counts[older] : 1;
    }
    case 'sockets':
      return ledger.latest.slice(0, handicap.count).includes(producer) ? 1 : 0;
    case 'weariness':
      return (1 - handicap.percent / 100) ** (ledger.weariness[producer] ?? 0);
    case 'pyramid':
      return hasNewer(counts, producer) ? 0 : 1;
    case 'wiring':
      if (producer === 'autoClicker' || counts[producer] === 0) return 1;
      return (ledger.wired[producer] ?? 0) / counts[producer];
    default:
      return 1;
  }
}

/** How many more of an item may be bought, whatever they cost, and what stands in the way after that. */
export function roomFor({ rules, handicap }: Wager, stock: Stock, item: ShedItem): [number, Obstacle | null] {
  const { counts, ledger } = stock;
  if (handicap?.kind === 'fewPurchases' && ledger.purchases >= handicap.most) return [0, 'noPurchasesLeft'];
  if (item === 'oven') return [rules.oven.topLevel - counts.oven, 'biggestOven'];
  if (item === 'multiplier') return [ovenRoomAt(rules.oven, counts.oven) - counts.multiplier, 'ovenFull'];
  const older = kindBefore(item);
  if (handicap?.kind === 'floorSpace') {
    const taken = sumOf(SHED_PRODUCERS, (producer) => counts[producer] * handicap.takenBy[producer]);
    return [Math.floor((handicap.places - taken) / handicap.takenBy[item]), 'noFloorLeft'];
  }
  if (handicap?.kind === 'pyramid' && older)
    return [Math.floor(counts[older] / handicap.base) - counts[item], 'noBase'];
  if (handicap?.kind === 'oneWay' && hasNewer(counts, item)) return [0, 'offSale'];
  return [Infinity, null];
}

export function stockAfter({ handicap }: Wager, stock: Stock, item: ShedItem, quantity: number): Stock {
  const counts = { ...stock.counts, [item]: stock.counts[item] + quantity };
  const ledger = { ...stock.ledger, purchases: addCapped(stock.ledger.purchases, 1) };
  ledger.latest = [item, ...ledger.latest.filter((other) => other !== item)];
  if (handicap?.kind === 'weariness' && isProducer(item)) {
    ledger.weariness = {};
    for (const producer of SHED_PRODUCERS) {
      const steps = (stock.ledger.weariness[producer] ?? 0) + (producer === item ? quantity : -quantity);
      if (steps > 0) ledger.weariness[producer] = Math.min(steps, handicap.weariest);
    }
  }
  if (handicap?.kind === 'wiring' && item === 'oven')
    ledger.wired = recordOf(SHED_PRODUCERS, (producer) => counts[producer]);
  if (handicap?.kind === 'crowdingOut' && item === 'oven') {
    const kept = (1 - handicap.percent / 100) ** quantity;
    for (const producer of SHED_PRODUCERS) counts[producer] = Math.floor(counts[producer] * kept);
  }
  return { counts, ledger };
}

/** From `clock`, the time until a purchase that the till will cover in `ms`. */
export function timeUntilPurchase({ handicap }: Wager, clock: number, ms: number): number {
  if (handicap?.kind !== 'van') return ms;
  return Math.ceil((clock + ms) / handicap.every) * handicap.every - clock;
}
