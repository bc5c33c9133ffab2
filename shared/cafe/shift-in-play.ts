import type { CafeContext } from './context';
import type { DayRules } from './day-rules';
import type { Shift } from './shift-state';
import type { Cafe } from './state';

/** What a step works on: a shift, the rules that it is played by, and what is around it. */
export interface ShiftInPlay {
  cafe: Cafe;
  shift: Shift;
  rules: DayRules;
  context: CafeContext;
}
