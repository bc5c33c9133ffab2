import * as z from 'zod';
import { Amount } from '../../../shared/basics/amount';
import { applyKitchenAction, type KitchenAction } from '../../../shared/kitchen/actions';
import { advanceKitchen } from '../../../shared/kitchen/advance';
import type { KitchenBenefit } from '../../../shared/kitchen/content/grants';
import type { ItemId } from '../../../shared/kitchen/content/items';
import type { PerkId } from '../../../shared/kitchen/content/perks';
import { HOME_RULES } from '../../../shared/kitchen/content/rules';
import { setCount } from '../../../shared/kitchen/counts';
import type { KitchenEvent } from '../../../shared/kitchen/events';
import { kitchenSchema, newKitchen, type Kitchen } from '../../../shared/kitchen/state';
import { viewKitchen } from '../../../shared/kitchen/view';
import { viewStats } from '../../../shared/kitchen/views/stats';

export interface Seed extends Partial<Kitchen> {
  donuts?: string | number;
  /** Made so far in this run, and so in the branch and the Career too. */
  earned?: string | number;
  owned?: Partial<Record<ItemId, number>>;
  upgrades?: string[];
  sprinkles?: number;
  perks?: PerkId[];
  seed?: number;
}

export function seededKitchen({
  donuts,
  earned,
  owned = {},
  upgrades,
  sprinkles,
  perks,
  seed = 1,
  ...fields
}: Seed) {
  const kitchen: Kitchen = { ...newKitchen(seed), ...fields };
  const { branch } = kitchen;
  if (donuts !== undefined) branch.run.core.donuts = new Amount(donuts);
  if (earned !== undefined)
    kitchen.lifetimeDonuts = branch.donutsMade = branch.run.donutsMade = new Amount(earned);
  for (const [item, count] of Object.entries(owned)) setCount(kitchen, item as ItemId, count);
  branch.run.upgrades = upgrades ?? branch.run.upgrades;
  branch.sprinkles = sprinkles ?? branch.sprinkles;
  branch.perks = perks ?? branch.perks;
  return kitchen;
}

/** A Career's Kitchen in a given state, with the verbs that tests need. */
export function testKitchen(seed: Seed = {}, rules = HOME_RULES, benefits: KitchenBenefit[] = []) {
  const kitchen = seededKitchen(seed);
  const events: KitchenEvent[] = [];
  const context = {
    rules,
    townLevel: 1,
    townBonus: 1,
    wagersWon: 0,
    benefits,
    emit: (event: KitchenEvent) => void events.push(event),
  };
  return {
    kitchen,
    context,
    events,
    act: (action: KitchenAction) => applyKitchenAction(kitchen, action, context),
    wait: (ms: number) => advanceKitchen(kitchen, ms, context),
    core: () => viewKitchen(kitchen, context).core,
    career: () => viewKitchen(kitchen, context).career,
    stats: () => viewStats(kitchen, context),
    donuts: () => kitchen.branch.run.core.donuts.toString(),
    saved: () => z.encode(kitchenSchema, kitchen),
  };
}
