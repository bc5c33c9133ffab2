import { memoizeByObject } from '../../basics/memoize';
import type { Measure } from '../measures';
import type { Effect } from './effects';
import {
  CLICKS_PER_SECOND,
  ITEMS,
  MACHINE_IDS,
  OVEN,
  type ItemId,
  type MachineId,
  type PriceCurve,
  type ProducerId,
} from './items';
import { NEWS, type NewsLine } from './news';

/** What else happens when something is bought. */
type PurchaseEffect =
  | { kind: 'takeFromTill'; percent: number }
  /** One of `gift` for each `item` bought. */
  | { kind: 'throwIn'; item: ItemId; gift: ItemId };

/** All that one Kitchen may do differently from another. The core formulas are not here: they are the same in each. */
export interface Rules {
  /** Those that exist, in the order they are met. The upgrades of any other do not exist either. */
  machines: readonly MachineId[];
  prices: Record<MachineId | 'oven', PriceCurve>;
  clicksPerSecond: Record<ProducerId, number>;
  oven: typeof OVEN;
  /** In force from the start, like an upgrade that is always owned. */
  effects: readonly Effect[];
  afterPurchase: readonly PurchaseEffect[];
  goal: { measure: Measure; amount: number } | null;
  news: readonly NewsLine[];
}

/** All that click by themselves under these rules, oldest first. */
export const producersUnder = memoizeByObject(({ machines }: Rules): readonly ProducerId[] => [
  'autoClicker',
  ...machines,
]);

/** Fred's own Kitchen. */
export const HOME_RULES: Rules = {
  machines: MACHINE_IDS,
  prices: ITEMS,
  clicksPerSecond: CLICKS_PER_SECOND,
  oven: OVEN,
  effects: [],
  afterPurchase: [],
  goal: null,
  news: NEWS,
};
