import { memoizeByObject } from '../basics/memoize';
import type { FloorPlan } from './content/floor-plans';
import { FOOTPRINT, type Point } from './content/room';

export const FACINGS = ['down', 'up', 'left', 'right'] as const;
export type Facing = (typeof FACINGS)[number];

// Being pushed clear of a table can leave a point a rounding error inside it.
const ROUNDING = 1e-6;

/** Everything that stands in a walker's way. */
export const blocksOf = memoizeByObject(({ tables, obstacles }: FloorPlan): Point[] =>
  [...tables, ...obstacles].map(({ x, y }) => ({ x, y })),
);

/** One step of the player's walk. `heading` is a stick's tilt: beyond length 1 it is no faster. */
export function walk(plan: FloorPlan, pace: number, from: Point, heading: Point): Point {
  const scale = pace / Math.max(1, Math.sqrt(heading.x ** 2 + heading.y ** 2));
  return nearestFloor(plan, { x: from.x + heading.x * scale, y: from.y + heading.y * scale });
}

/** On skates, the heading that a player rolls along: the one held, or else the last, dying away. */
export function driftOf(skidSteps: number, drift: Point | undefined, heading: Point): Point | undefined {
  if (skidSteps === 0) return undefined;
  const isHeld = heading.x !== 0 || heading.y !== 0;
  const { x, y } = isHeld || !drift ? heading : drift;
  const length = Math.sqrt(x ** 2 + y ** 2);
  const left = isHeld ? Math.min(1, length) : length - 1 / skidSteps;
  const along = (part: number) => clamp((part * left) / length, -1, 1) || 0;
  return left > ROUNDING ? { x: along(x), y: along(y) } : undefined;
}

/** Pushing a point back out, not stopping it, is what lets the player slide round a table. */
export function nearestFloor(plan: FloorPlan, point: Point): Point {
  const { floor } = plan;
  const x = clamp(point.x, floor.left, floor.right);
  const y = clamp(point.y, floor.top, floor.bottom);
  const inside = { x, y };
  for (const block of blocksOf(plan)) {
    const depth = -gapTo(inside, block);
    if (depth <= 0) continue;
    const spineX = nearestSpineX(inside, block);
    const fromSpine = FOOTPRINT.radius - depth;
    if (fromSpine < ROUNDING) return { x, y: block.y + FOOTPRINT.radius };
    const scale = FOOTPRINT.radius / fromSpine;
    return { x: spineX + (x - spineX) * scale, y: block.y + (y - block.y) * scale };
  }
  return inside;
}

export function isOnFloor(plan: FloorPlan, point: Point): boolean {
  return distance(point, nearestFloor(plan, point)) < ROUNDING;
}

/** Negative inside the footprint. */
export function gapTo(point: Point, block: Point): number {
  const across = point.x - nearestSpineX(point, block);
  return Math.sqrt(across ** 2 + (point.y - block.y) ** 2) - FOOTPRINT.radius;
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

function nearestSpineX(point: Point, block: Point): number {
  return clamp(point.x, block.x - FOOTPRINT.halfLength, block.x + FOOTPRINT.halfLength);
}
