import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import type { DayRules } from '../../../shared/cafe/day-rules';
import type { CafeView } from '../../../shared/cafe/view';
import type { ShiftView } from '../../../shared/cafe/views/shift';
import type { Dressing } from './dressing/row';

/** What the floor is painted from between shifts. */
export interface Stage {
  view: CafeView;
  plan: FloorPlan;
  dressing: readonly Dressing[];
  /** 1, or 0 under reduced motion. */
  bounce: number;
}

/** What one frame of a shift is painted from. */
export interface Scene extends Stage {
  shift: ShiftView;
  rules: DayRules;
}
