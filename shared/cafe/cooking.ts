import { isRecipe, type MenuItem } from './content/menu-items';
import type { Preparation } from './content/preparations';
import type { DayRules } from './day-rules';
import type { Shift } from './shift-state';

export function preparationOf({ preparations }: DayRules, dish: MenuItem): Preparation | undefined {
  return isRecipe(dish) ? undefined : preparations[dish];
}

export function isCooking({ pots, steps }: Shift, dish: MenuItem): boolean {
  return steps < (pots?.[dish]?.readyAt ?? 0);
}

/** Whether a dish has to be cooked, and none of it is ready or on the way. */
export function needsStarting(rules: DayRules, { pots }: Shift, dish: MenuItem): boolean {
  return preparationOf(rules, dish)?.kind === 'cooked' && !pots?.[dish];
}
