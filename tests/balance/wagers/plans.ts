import fs from 'node:fs';
import path from 'node:path';
import type { ShedItem } from '../../../shared/wagers/content/shed';
import type { WagerId } from '../../../shared/wagers/content/wagers';
import type { Order } from '../../../shared/wagers/state';

/** The quickest list known for each wager, as one line of text: "25 multiplier, 40 autoClicker". */
const FILE = path.join(import.meta.dirname, 'plans.json');
const stored: Partial<Record<WagerId, string>> = JSON.parse(fs.readFileSync(FILE, 'utf8'));

export function storedPlan(wager: WagerId): Order[] {
  return (stored[wager] ?? '25 multiplier').split(', ').map((line) => {
    const [quantity, item] = line.split(' ');
    return { item: item as ShedItem, quantity: Number(quantity) };
  });
}

export function storePlan(wager: WagerId, plan: readonly Order[]): void {
  stored[wager] = plan.map(({ item, quantity }) => `${quantity} ${item}`).join(', ');
  fs.writeFileSync(FILE, `${JSON.stringify(stored, null, 2)}\n`);
}
