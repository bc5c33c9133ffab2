import { minuteOfDay } from './clock';
import type { MenuItem } from './content/menu-items';
import { MOST_STAMPS, VARIETY_SPAN } from './content/twists';
import type { DayRules } from './day-rules';
import { isDuring, type Occasion } from './house-rules';
import { waitOf } from './orders';
import type { Customer, Shift } from './shift-state';

/** Dishes as they are handed over: they have left the tray, and are not yet on the table. */
export interface Serving {
  customer: Customer;
  dishes: MenuItem[];
  fresh: boolean;
  emptiesTray: boolean;
}

/** What one dish of a serving has its score multiplied by. */
export function bonusFactor(rules: DayRules, shift: Shift, serving: Serving, dish: MenuItem): number {
  return rules.bonuses.reduce(
    (factor, bonus) =>
      factor * (1 + (bonus.percent / 100) * Number(timesMet(bonus, rules, shift, serving, dish))),
    1,
  );
}

/** More than any dish can be multiplied by. */
export function bonusCeiling({ bonuses, floorPlan }: DayRules): number {
  const mostTimes = Math.max(MOST_STAMPS, floorPlan.tables.length);
  return bonuses.reduce((factor, { percent }) => factor * (1 + (Math.max(0, percent) / 100) * mostTimes), 1);
}

export function rememberDish(shift: Shift, dish: MenuItem): void {
  shift.lately = [...(shift.lately ?? []), dish].slice(-VARIETY_SPAN);
}

export function stampCard(rules: DayRules, shift: Shift, { character }: Customer): void {
  if (!rules.bonuses.some(({ on }) => on === 'stamps')) return;
  shift.stamps = {
    ...shift.stamps,
    [character]: Math.min(MOST_STAMPS, (shift.stamps?.[character] ?? 0) + 1),
  };
}

function timesMet(
  occasion: Occasion,
  rules: DayRules,
  shift: Shift,
  { customer, dishes, fresh, emptiesTray }: Serving,
  dish: MenuItem,
): number | boolean {
  switch (occasion.on) {
    case 'everything':
      return true;
    case 'fresh':
      return fresh;
    case 'late':
      return !fresh;
    case 'prompt':
      return waitOf(customer) <= occasion.withinSteps;
    case 'repeat':
      return shift.lately?.at(-1) === dish;
    case 'variety':
      return !shift.lately?.includes(dish);
    case 'single':
      return dishes.length + customer.served.length + customer.wanted.length === 1;
    case 'wholeOrder':
      return dishes.length > 1 && customer.served.length === 0 && customer.wanted.length === 0;
    case 'cleanTray':
      return emptiesTray;
    case 'secondHelping':
      return customer.seconds === 'ordered';
    case 'dish':
      return occasion.dishes.some((named) => named === dish);
    case 'spell':
      return isDuring(occasion.spell, minuteOfDay(rules, shift.steps));
    case 'role':
      return customer.role === occasion.role;
    case 'handful':
      return dishes.length - 1;
    case 'stamps':
      return shift.stamps?.[customer.character] ?? 0;
    case 'company':
      return shift.customers.filter(({ phase }) => phase === 'waiting' || phase === 'eating').length - 1;
  }
}
