import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import type { Point } from '../../../shared/cafe/content/room';
import { stationAt, stationWidth } from '../../../shared/cafe/counter';
import type { Target } from '../../../shared/cafe/shift-state';
import type { ShiftView } from '../../../shared/cafe/views/shift';
import { COUNTER_TOP } from '../../art/cafe/room';
import { isOnBubble } from './bubbles';
import type { Marks } from './marks';

/** What a click at `point` means. A customer and their bubble count as their table. */
export function targetAt(
  plan: FloorPlan,
  dishes: readonly MenuItem[],
  shift: ShiftView,
  point: Point,
): Target {
  const isOver = ({ x, y }: Point, halfWidth: number, above: number, below: number) =>
    Math.abs(point.x - x) <= halfWidth && point.y >= y - above && point.y <= y + below;

  const asking = shift.customers.find((customer) => isOnBubble(point, customer));
  const table = asking?.table ?? plan.tables.findIndex((each) => isOver(each, 64, 125, 42));
  if (table !== -1) return { type: 'table', table };

  const isOverFixture = (fixture: Point) => isOver(fixture, stationWidth(plan) / 2, 150, 22);
  const dish = dishes.find((_, station) => isOverFixture(stationAt(plan, station)));
  if (dish) return { type: 'counter', dish };
  const bin = plan.bins.findIndex(isOverFixture);
  return bin === -1 ? { type: 'floor', ...point } : { type: 'bin', bin };
}

/** A ring round whatever would be used. It lies under the people, so it is painted before them. */
export function paintRing(
  marks: Marks,
  plan: FloorPlan,
  dishes: readonly MenuItem[],
  target: Target,
  colour: string,
): void {
  const table = target.type === 'table' && plan.tables[target.table];
  const bin = target.type === 'bin' && plan.bins[target.bin ?? 0];
  const station = target.type === 'counter' && stationAt(plan, dishes.indexOf(target.dish));
  if (table) marks.ring(table.x, table.y + 8, 74, 37, colour);
  if (bin) marks.ring(bin.x, bin.y - 28, 42, 50, colour);
  if (station) marks.ring(station.x, COUNTER_TOP - 25, 38, 38, colour);
}
