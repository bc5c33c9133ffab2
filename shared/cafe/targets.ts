import type { Fixture } from './content/floor-plans';
import type { Point } from './content/room';
import { stationAt, stationWidth } from './counter';
import { waitingAt } from './customers';
import type { DayRules } from './day-rules';
import { gapTo, nearestFloor } from './movement';
import { findRoute, spotsAround } from './routes';
import type { Shift, Target } from './shift-state';

/** From the edge of a table, and from the spot where a station or a bin is used. */
const REACH = { table: 40, fixture: 32 };

export function isInPlay({ floorPlan, menu }: DayRules, target: Target): boolean {
  if (target.type === 'counter') return menu.includes(target.dish);
  if (target.type === 'table') return target.table < floorPlan.tables.length;
  if (target.type === 'glazer') return floorPlan.glazer !== undefined;
  return target.type === 'floor' || (target.bin ?? 0) < floorPlan.bins.length;
}

export function placeOfTarget(rules: DayRules, target: Target): Point {
  if (target.type === 'floor') return { x: target.x, y: target.y };
  const { x, y } =
    target.type === 'table' ? (rules.floorPlan.tables[target.table] as Point) : fixtureOf(rules, target);
  return { x, y };
}

export function routeTo(rules: DayRules, from: Point, target: Target): Point[] {
  const plan = rules.floorPlan;
  if (target.type === 'floor') return findRoute(plan, from, [nearestFloor(plan, target)]);
  if (target.type === 'table') return findRoute(plan, from, spotsAround(plan, target.table));
  return findRoute(plan, from, [fixtureOf(rules, target).usedFrom]);
}

/** What Space would act on. Of two tables in reach, one with a customer waiting comes first. */
export function targetInReach({ floorPlan: plan, menu }: DayRules, shift: Shift): Target | null {
  const { player } = shift;
  const isAt = ({ usedFrom }: Fixture) =>
    Math.abs(usedFrom.y - player.y) <= REACH.fixture &&
    Math.abs(usedFrom.x - player.x) <= stationWidth(plan) / 2;

  const dish = menu.find((_, station) => isAt(stationAt(plan, station)));
  if (dish) return { type: 'counter', dish };
  const bin = plan.bins.findIndex(isAt);
  if (bin !== -1) return { type: 'bin', bin };
  const table = plan.tables.findIndex(
    (place, index) => gapTo(player, place) <= REACH.table && waitingAt(shift, index),
  );
  return table === -1 ? null : { type: 'table', table };
}

function fixtureOf(
  { floorPlan, menu }: DayRules,
  target: Extract<Target, { type: 'counter' | 'bin' | 'glazer' }>,
): Fixture {
  if (target.type === 'counter') return stationAt(floorPlan, menu.indexOf(target.dish));
  return (target.type === 'glazer' ? floorPlan.glazer : floorPlan.bins[target.bin ?? 0]) as Fixture;
}
