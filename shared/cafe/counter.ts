import type { Fixture, FloorPlan } from './content/floor-plans';
import { BACK_WALL } from './content/room';

const STANDING_BACK = 8;

export function stationWidth({ counter }: FloorPlan): number {
  return counter.width / counter.stations;
}

/** Where a menu's dish stands. A menu grows outwards from the middle, so a short one has short walks. */
export function stationAt(plan: FloorPlan, index: number): Fixture {
  const { left, width, stations } = plan.counter;
  const side = index % 2 === 0 ? -1 : 1;
  const fromMiddle = side * (Math.floor(index / 2) + 0.5) + (stations % 2) / 2;
  const x = left + width / 2 + fromMiddle * stationWidth(plan);
  return { x, y: BACK_WALL, usedFrom: { x, y: plan.floor.top + STANDING_BACK } };
}
