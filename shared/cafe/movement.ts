import { FLOOR, TABLE_FOOTPRINT, TABLES, type Point } from './content/room';
import { STEPS_PER_SECOND } from './content/timing';

export const FACINGS = ['down', 'up', 'left', 'right'] as const;
export type Facing = (typeof FACINGS)[number];

/** How far the player walks in one step. */
export const PACE = 330 / STEPS_PER_SECOND;

// Being pushed clear of a table can leave a point a rounding error inside it.
const ROUNDING = 1e-6;

/** One step of the player's walk. `heading` is a stick's tilt: beyond length 1 it is no faster. */
export function walk(from: Point, heading: Point): Point {
  const scale = PACE / Math.max(1, Math.sqrt(heading.x ** 2 + heading.y ** 2));
  return nearestFloor({ x: from.x + heading.x * scale, y: from.y + heading.y * scale });
}

/** Pushing a point back out, not stopping it, is what lets the player slide round a table. */
export function nearestFloor(point: Point): Point {
  const x = clamp(point.x, FLOOR.left, FLOOR.right);
  const y = clamp(point.y, FLOOR.top, FLOOR.bottom);
  const inside = { x, y };
  for (const table of TABLES) {
    const depth = -gapToTable(inside, table);
    if (depth <= 0) continue;
    const spineX = nearestSpineX(inside, table);
    const fromSpine = TABLE_FOOTPRINT.radius - depth;
    if (fromSpine < ROUNDING) return { x, y: table.y + TABLE_FOOTPRINT.radius };
    const scale = TABLE_FOOTPRINT.radius / fromSpine;
    return { x: spineX + (x - spineX) * scale, y: table.y + (y - table.y) * scale };
  }
  return inside;
}

export function isOnFloor(point: Point): boolean {
  return distance(point, nearestFloor(point)) < ROUNDING;
}

/** Negative inside the table's footprint. */
export function gapToTable(point: Point, table: Point): number {
  const across = point.x - nearestSpineX(point, table);
  return Math.sqrt(across ** 2 + (point.y - table.y) ** 2) - TABLE_FOOTPRINT.radius;
}

/** A diagonal faces sideways, which shows the tray best. */
export function facingOf(heading: Point): Facing {
  if (Math.abs(heading.x) >= Math.abs(heading.y)) return heading.x < 0 ? 'left' : 'right';
  return heading.y < 0 ? 'up' : 'down';
}

export function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

function nearestSpineX(point: Point, table: Point): number {
  return clamp(point.x, table.x - TABLE_FOOTPRINT.halfLength, table.x + TABLE_FOOTPRINT.halfLength);
}
