import { recordOf } from '../basics/lists';
import { ITEM_IDS, type ItemId } from './content/items';
import type { Kitchen, Run } from './state';

export type Counts = Record<ItemId, number>;

export function countOf(kitchen: Kitchen, item: ItemId): number {
  return countIn(kitchen.branch.run, item);
}

function countIn(run: Run, item: ItemId): number {
  if (item === 'autoClicker') return run.core.autoClickers;
  if (item === 'multiplier') return run.core.multipliers;
  if (item === 'oven') return run.ovenLevel;
  return run.machines[item] ?? 0;
}

export function countsOf(run: Run): Counts {
  return recordOf(ITEM_IDS, (item) => countIn(run, item));
}

export function setCount(kitchen: Kitchen, item: ItemId, count: number): void {
  const { run } = kitchen.branch;
  if (item === 'autoClicker') run.core.autoClickers = count;
  else if (item === 'multiplier') run.core.multipliers = count;
  else if (item === 'oven') {
    run.ovenLevel = count;
    kitchen.bestOvenLevel = Math.max(kitchen.bestOvenLevel, count);
  } else run.machines[item] = count;
}
