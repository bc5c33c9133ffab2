import type { MenuItem } from './content/menu-items';
import type { DayRules } from './day-rules';
import type { Player } from './shift-state';

/** Everything on the tray, glazed or not. */
export function loadOf({ tray, plain = [] }: Player): MenuItem[] {
  return [...tray, ...plain];
}

/** Divides an order into what is on the tray, what is on the trolley, and what is still to be fetched. */
export function matchOrder({ onHand }: DayRules, tray: readonly MenuItem[], order: readonly MenuItem[]) {
  const spare = [...tray];
  const [ready, missing]: [MenuItem[], MenuItem[]] = [[], []];
  for (const dish of order) {
    const index = spare.indexOf(dish);
    if (index !== -1) spare.splice(index, 1);
    (index !== -1 || onHand.some((each) => each === dish) ? ready : missing).push(dish);
  }
  return { ready, missing, spare };
}
