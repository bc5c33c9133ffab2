import type { RecipeId } from '../recipes/content/recipes';
import type { FloorPlanId } from './content/floor-plans';
import type { MenuItem } from './content/menu-items';
import type { FurnitureId, OutfitId } from './content/shop';
import type { CafeContext } from './context';
import { rulesOf, trayCapacity } from './day-rules';
import { latestOpenDay } from './days';
import type { Hours } from './house-rules';
import type { Cafe } from './state';
import type { Terms } from './terms';
import { viewMenu, type MenuView } from './views/menu';
import { viewShift, type ShiftView } from './views/shift';

/** Exactly one of `shift` and `menu` is there, which keeps a frame's view small. */
export interface CafeView {
  floorPlan: FloorPlanId;
  /** During a week's shift. `rulesIn` and `planOf` give all that follows from them. */
  terms: Terms | null;
  /** What stands on the counter, in the order of its stations. */
  dishes: readonly MenuItem[];
  special: RecipeId | null;
  hours: Hours;
  outfit: OutfitId;
  furniture: FurnitureId[];
  /** What the tray holds under the present rules: 1 to 5. */
  traySize: number;
  relaxed: boolean;
  hasManager: boolean;
  shift: ShiftView | null;
  menu: MenuView | null;
}

export function viewCafe(cafe: Cafe, context: CafeContext): CafeView {
  const { shift } = cafe;
  // Between shifts, the room is laid out for the latest day.
  const rules = rulesOf(shift ?? { day: latestOpenDay(cafe.bestScores), special: context.special });
  return {
    floorPlan: rules.floorPlan.id,
    terms: shift?.terms ?? null,
    dishes: rules.menu,
    special: rules.special?.recipe ?? null,
    hours: rules.hours,
    outfit: cafe.outfit,
    furniture: [...cafe.furniture],
    traySize: trayCapacity(rules, cafe.traySize),
    relaxed: cafe.relaxed,
    hasManager: cafe.manager !== null,
    shift: shift && viewShift(cafe, shift, rules),
    menu: shift ? null : viewMenu(cafe, context),
  };
}
