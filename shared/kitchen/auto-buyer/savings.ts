import { Refusal } from '../../basics/refusal';
import { msg } from '../../text/phrase';
import { ITEM_IDS } from '../content/items';
import type { Setup } from '../setup';
import { roomFor } from '../shop';
import type { Kitchen } from '../state';
import { upgradesOnSale } from '../upgrades';
import type { Purchase } from './purchases';

export function isShopping(kitchen: Kitchen, setup: Setup): boolean {
  return kitchen.autoBuyerOn && setup.output.tuning.autoBuyer;
}

/** What the auto-buyer is saving for: what the player pinned, or else the next oven. */
export function savingFor(kitchen: Kitchen, setup: Setup): Purchase | null {
  return onSale(setup, kitchen.branch.run.pinned) ?? onSale(setup, 'oven');
}

/** `id` is an item's or an upgrade's. With `null`, the auto-buyer goes back to saving for the oven. */
export function pin(kitchen: Kitchen, setup: Setup, id: string | null): void {
  if (id !== null && !onSale(setup, id))
    throw new Refusal('notOnSale', msg('That is not on sale, so Fred cannot save for it.'));
  kitchen.branch.run.pinned = id;
}

export function idOf(purchase: Purchase): string {
  return 'upgrade' in purchase ? purchase.upgrade.id : purchase.item;
}

function onSale(setup: Setup, id: string | null): Purchase | null {
  if (id === null) return null;
  const item = ITEM_IDS.find((one) => one === id);
  if (item) return roomFor(setup, item) > 0 ? { item, quantity: 1 } : null;
  const upgrade = upgradesOnSale(setup).find((one) => one.id === id);
  return upgrade ? { upgrade } : null;
}
