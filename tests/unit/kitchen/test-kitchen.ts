import * as z from 'zod';
import { Amount } from '../../../shared/basics/amount';
import { applyKitchenAction, type KitchenAction } from '../../../shared/kitchen/actions';
import { advanceKitchen } from '../../../shared/kitchen/advance';
import type { ItemId } from '../../../shared/kitchen/content/items';
import { setCount } from '../../../shared/kitchen/counts';
import type { KitchenEvent } from '../../../shared/kitchen/events';
import { kitchenSchema, newKitchen, type Kitchen } from '../../../shared/kitchen/state';
import { viewKitchen } from '../../../shared/kitchen/view';

export interface Seed extends Partial<Kitchen> {
  donuts?: string | number;
  owned?: Partial<Record<ItemId, number>>;
  seed?: number;
}

/** A Career's Kitchen in a given state, with the verbs that tests need. */
export function testKitchen({ donuts, owned = {}, seed = 1, ...fields }: Seed = {}) {
  const kitchen: Kitchen = { ...newKitchen(seed), ...fields };
  if (donuts !== undefined) kitchen.bakery.donuts = new Amount(donuts);
  for (const [item, count] of Object.entries(owned)) setCount(kitchen, item as ItemId, count);
  const events: KitchenEvent[] = [];
  const context = { townLevel: 1, townBonus: 1, emit: (event: KitchenEvent) => void events.push(event) };
  return {
    kitchen,
    context,
    events,
    act: (action: KitchenAction) => applyKitchenAction(kitchen, action, context),
    wait: (ms: number) => advanceKitchen(kitchen, ms, context),
    core: () => viewKitchen(kitchen, context).core,
    career: () => viewKitchen(kitchen, context).career!,
    donuts: () => kitchen.bakery.donuts.toString(),
    saved: () => z.encode(kitchenSchema, kitchen),
  };
}
