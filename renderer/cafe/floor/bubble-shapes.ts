import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import { SEAT_SETBACK, type Point } from '../../../shared/cafe/content/room';
import { bubble } from '../../art/cafe/tokens';
import type { Sprite } from './sprites';

/** From a seated customer's feet up to the tip of their bubble's tail. */
const BUBBLE_RISE = 104;
const BUBBLE_HEIGHT = 86;
/** From the middle of a table to the edges of its top. */
const TABLE_TOP = { across: 59, down: 25 };
const DISH_SPACING = 54;
/** A wider bubble would cover the table behind, so a longer order is drawn smaller. */
export const FULL_SIZE_DISHES = 3;

export function widthOfOrder(dishes: number): number {
  return Math.min(dishes, FULL_SIZE_DISHES) * DISH_SPACING;
}

function widthOfBubble(dishes: number): number {
  return 20 + widthOfOrder(dishes);
}

/** Its body is on the origin, and its tail goes back by as much as it `leans`. */
export function bubbleSprite(dishes: number, leans = 0): Sprite {
  const width = widthOfBubble(dishes);
  return {
    key: `bubble ${dishes} ${leans}`,
    box: [-width / 2 - 2, -88, width + 8, 94],
    draw: () => bubble(width, -leans),
  };
}

export function tipOver({ tables }: FloorPlan, table: number): Point {
  const { x = 0, y = 0 } = tables[table] ?? {};
  return { x, y: y - SEAT_SETBACK - BUBBLE_RISE };
}

/** How far a bubble gives way to a table behind it. Between two, it is pushed both ways. */
export function leanOf(plan: FloorPlan, table: number, size: number): number {
  const tip = tipOver(plan, table);
  const reach = widthOfBubble(size) / 2 + TABLE_TOP.across;
  const behind = plan.tables.filter(
    ({ y }) => Math.abs(y - (tip.y - BUBBLE_HEIGHT / 2)) < BUBBLE_HEIGHT / 2 + TABLE_TOP.down,
  );
  return behind.reduce(
    (lean, { x }) => lean + Math.sign(tip.x - x) * Math.max(0, reach - Math.abs(tip.x - x)),
    0,
  );
}
