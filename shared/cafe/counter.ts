import type { Fixture, FloorPlan } from './content/floor-plans';
import { BACK_WALL } from './content/room';
import { rulesOf, type DayRules } from './day-rules';
import type { CafeView } from './view';

const STANDING_BACK = 8;

export function stationWidth({ counter }: FloorPlan): number {
  return counter.width / counter.stations;
}

/** Where a menu's dish stands. A menu grows outwards from the middle, so a short one has short walks. */
export function stationAt(plan: FloorPlan, index: number): Fixture {
  const { left, width, stations } = plan.counter;
  // An odd counter's first station is its very middle, and the rest go left and right as an even one's do.
  const inMiddle = stations % 2;
  const paired = index - inMiddle;
  const side = paired % 2 === 0 ? -1 : 1;
  const fromMiddle = side * (Math.floor(paired / 2) + (1 + inMiddle) / 2);
  const x = left + width / 2 + fromMiddle * stationWidth(plan);
  return { x, y: BACK_WALL, usedFrom: { x, y: plan.floor.top + STANDING_BACK } };
}

/** The rules that a view names. Whatever holds for a whole shift is read from here, and not sent with each frame. */
export function rulesIn({ shift, special, terms }: CafeView): DayRules {
  return rulesOf({ day: shift?.day ?? 1, relaxed: shift?.relaxed ?? false, special, terms });
}

/** The floor plan that a view names, with its fittings. */
export function planOf(view: CafeView): FloorPlan {
  return rulesIn(view).floorPlan;
}
