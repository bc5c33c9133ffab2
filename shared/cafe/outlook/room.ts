import { sumOf } from '../../basics/lists';
import { memoizeByObject } from '../../basics/memoize';
import type { DishId } from '../content/dishes';
import type { Point } from '../content/room';
import { stationAt } from '../counter';
import type { DayRules } from '../day-rules';
import { distance } from '../movement';
import { appetiteFor, dishesOf } from '../orders';
import { findRoute, routeLength, spotsAround } from '../routes';
import { wayToSeat } from '../seats';

export interface DishShare {
  dish: DishId;
  /** Of all dishes ordered. */
  share: number;
}

export function meanOf<Item>(items: readonly Item[], valueOf: (item: Item, index: number) => number): number {
  return sumOf(items, valueOf) / items.length;
}

/** A floor plan's average walks, in floor units. */
export const walksOn = memoizeByObject((plan: DayRules['floorPlan']) => {
  const middle = { x: plan.counter.left + plan.counter.width / 2, y: plan.floor.top };
  const tables = [...plan.tables.keys()];
  const toTable = (from: Point, table: number) =>
    routeLength(from, findRoute(plan, from, spotsAround(plan, table)));
  const fromCounter = tables.map((table) => toTable(middle, table));
  const bar = plan.glazer?.usedFrom;
  return {
    fromCounter,
    fromDoor: meanOf(tables, (table) => wayToSeat(plan, table).length),
    betweenTables: meanOf(tables, (from) =>
      meanOf(tables, (to) => toTable(spotsAround(plan, from)[0] as Point, to)),
    ),
    byGlazer: bar
      ? distance(middle, bar) + meanOf(tables, (table) => toTable(bar, table)) - meanOf(fromCounter, Number)
      : 0,
  };
});

/** What is ordered, and how far apart it stands on the counter. */
export const demandUnder = memoizeByObject((rules: DayRules) => {
  const dishes = dishesOf(rules);
  const appetites = rules.rotation.map((who) => {
    const weights = dishes.map((dish) => appetiteFor(rules, who, dish));
    const all = sumOf(weights, Number);
    return weights.map((weight) => weight / all);
  });
  const shares = dishes.map((dish, index): DishShare => ({
    dish,
    share: meanOf(appetites, (each) => each[index] ?? 0),
  }));
  const fetched = shares
    .filter(({ dish }) => !rules.onHand.includes(dish))
    .map(({ dish, share }) => ({ share, x: stationAt(rules.floorPlan, rules.menu.indexOf(dish)).x }));
  const fetchedShare = sumOf(fetched, ({ share }) => share);
  return {
    shares,
    fetchedShare,
    /** The chance that two dishes are the same. */
    alike: sumOf(shares, ({ share }) => share ** 2),
    hop:
      sumOf(fetched, (a) => sumOf(fetched, (b) => a.share * b.share * Math.abs(a.x - b.x))) /
      fetchedShare ** 2,
  };
});
