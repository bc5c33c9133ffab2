import { BACK_WALL, type Point } from '../../../shared/cafe/content/room';
import { stationAt, stationWidth } from '../../../shared/cafe/counter';
import type { Target } from '../../../shared/cafe/shift-state';
import { COUNTER_TOP } from '../../art/cafe/counter';
import { bubblesOf, isOnBubble } from './bubbles';
import type { Marks } from './marks';
import type { Scene } from './scene';

/** What a click at `point` means. A customer and their bubble count as their table. */
export function targetAt(scene: Scene, point: Point): Target {
  const { plan, view } = scene;
  const isOver = ({ x, y }: Point, halfWidth: number, above: number, below: number) =>
    Math.abs(point.x - x) <= halfWidth && point.y >= y - above && point.y <= y + below;

  const bubble = bubblesOf(scene).findLast((each) => isOnBubble(point, each));
  if (bubble) return { type: 'table', table: bubble.customer.table };
  if (plan.glazer && isOver(plan.glazer, 56, 80, 22)) return { type: 'glazer' };
  const table = plan.tables.findLastIndex((each) => isOver(each, 64, 125, 42));
  if (table !== -1) return { type: 'table', table };

  const isOverFixture = (fixture: Point) =>
    isOver(fixture, stationWidth(plan) / 2, fixture.y === BACK_WALL ? 150 : 80, 22);
  const dish = view.dishes.find((_, station) => isOverFixture(stationAt(plan, station)));
  if (dish) return { type: 'counter', dish };
  const bin = plan.bins.findIndex(isOverFixture);
  return bin === -1 ? { type: 'floor', ...point } : { type: 'bin', bin };
}

/** A ring round whatever would be used. It lies under the people, so it is painted before them. */
export function paintRing(
  marks: Marks,
  { plan, view: { dishes } }: Scene,
  target: Target,
  colour: string,
): void {
  const glazer = target.type === 'glazer' && plan.glazer;
  const table = target.type === 'table' && plan.tables[target.table];
  const bin = target.type === 'bin' && plan.bins[target.bin ?? 0];
  const station = target.type === 'counter' && stationAt(plan, dishes.indexOf(target.dish));
  if (table) marks.ring(table.x, table.y + 8, 74, 37, colour);
  if (glazer) marks.ring(glazer.x, glazer.y - 34, 68, 50, colour);
  if (bin) marks.ring(bin.x, bin.y - 28, 42, 50, colour);
  if (station) marks.ring(station.x, COUNTER_TOP - 25, 38, 38, colour);
}
