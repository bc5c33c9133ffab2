import { bestOf } from '../basics/lists';
import type { Fixture } from './content/floor-plans';
import type { Point } from './content/room';
import { stationAt, stationWidth } from './counter';
import { waitingAt } from './customers';
import { trayCapacity, type DayRules } from './day-rules';
import { distance, gapTo, nearestFloor } from './movement';
import { showsOrder } from './orders';
import { findRoute, spotsAround } from './routes';
import type { Shift, Target } from './shift-state';
import { loadOf, matchOrder } from './tray';

/** From the edge of a table, and from the spot where a station or a bin is used. */
export const REACH = { table: 40, fixture: 32 };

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

export function canThrowTo({ throwRange, floorPlan }: DayRules, from: Point, table: number): boolean {
  return throwRange > 0 && distance(from, floorPlan.tables[table] as Point) <= throwRange;
}

/** What Space would act on. A throw comes last, unless the tray is too full to pick anything up. */
export function targetInReach(rules: DayRules, shift: Shift, traySize: number): Target | null {
  const near = targetAtHand(rules, shift);
  const isFull = loadOf(shift.player).length >= trayCapacity(rules, traySize);
  if (rules.throwRange === 0 || (near && !(near.type === 'counter' && isFull))) return near;
  return targetOfThrow(rules, shift) ?? near;
}

/** Of two tables in reach, one with a customer waiting comes first. */
function targetAtHand({ floorPlan: plan, menu }: DayRules, shift: Shift): Target | null {
  const { player } = shift;
  const isAt = ({ usedFrom }: Fixture) =>
    Math.abs(usedFrom.y - player.y) <= REACH.fixture &&
    Math.abs(usedFrom.x - player.x) <= stationWidth(plan) / 2;

  const dish = menu.find((_, station) => isAt(stationAt(plan, station)));
  if (dish) return { type: 'counter', dish };
  // The fittings stand close to the front tables, so they give way when there is nothing for them to do.
  if (plan.glazer && player.plain && isAt(plan.glazer)) return { type: 'glazer' };
  const table = plan.tables.findIndex(
    (place, index) => gapTo(player, place) <= REACH.table && waitingAt(shift, index),
  );
  if (table !== -1) return { type: 'table', table };
  const bin = plan.bins.findIndex(isAt);
  if (bin !== -1) return { type: 'bin', bin };
  return plan.glazer && isAt(plan.glazer) ? { type: 'glazer' } : null;
}

/** Whoever in range has waited longest, of those who can be served. Failing that, of those who can be asked. */
function targetOfThrow(rules: DayRules, { customers, player }: Shift): Target | null {
  const inRange = customers.filter(
    ({ phase, table }) => phase === 'waiting' && canThrowTo(rules, player, table),
  );
  const served = inRange.filter((customer) => {
    if (!showsOrder(rules, customer)) return false;
    const { ready, missing, spare } = matchOrder(rules, player.tray, customer.wanted);
    const isAllTheirs = player.tray.length > 0 && spare.length === 0;
    return ready.length > 0 && (!rules.wholeOrders || missing.length === 0 || isAllTheirs);
  });
  const chosen = bestOf(
    served.length > 0 ? served : inRange.filter(({ unasked }) => unasked),
    ({ steps }) => steps,
  );
  return chosen ? { type: 'table', table: chosen.table } : null;
}

function fixtureOf(
  { floorPlan, menu }: DayRules,
  target: Extract<Target, { type: 'counter' | 'bin' | 'glazer' }>,
): Fixture {
  if (target.type === 'counter') return stationAt(floorPlan, menu.indexOf(target.dish));
  return (target.type === 'glazer' ? floorPlan.glazer : floorPlan.bins[target.bin ?? 0]) as Fixture;
}
