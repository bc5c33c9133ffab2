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
