import { recordOf } from '../basics/lists';
import { ITEM_IDS, type ItemId } from './content/items';
import type { Kitchen } from './state';

export type Counts = Record<ItemId, number>;

export function countOf(kitchen: Kitchen, item: ItemId): number {
  if (item === 'autoClicker') return kitchen.bakery.autoClickers;
  if (item === 'multiplier') return kitchen.bakery.multipliers;
  if (item === 'oven') return kitchen.ovenLevel;
  return kitchen.machines[item] ?? 0;
}

export function countsOf(kitchen: Kitchen): Counts {
  return recordOf(ITEM_IDS, (item) => countOf(kitchen, item));
}

export function setCount(kitchen: Kitchen, item: ItemId, count: number): void {
  if (item === 'autoClicker') kitchen.bakery.autoClickers = count;
  else if (item === 'multiplier') kitchen.bakery.multipliers = count;
  else if (item === 'oven') {
    kitchen.ovenLevel = count;
    kitchen.bestOvenLevel = Math.max(kitchen.bestOvenLevel, count);
  } else kitchen.machines[item] = count;
}
