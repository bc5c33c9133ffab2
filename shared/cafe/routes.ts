import { sumOf } from '../basics/lists';
import { memoizeByObject } from '../basics/memoize';
import type { FloorPlan } from './content/floor-plans';
import { FOOTPRINT, type Point } from './content/room';
import { blocksOf, clamp, distance, facingOf, isOnFloor, offset, type Facing } from './movement';

const { halfLength, radius } = FOOTPRINT;

/** Six places to stand, each in plain sight of the next. */
function cornersOf({ x, y }: Point): Point[] {
  return [-1, 1].flatMap((side) => [
    { x: x + side * (halfLength + radius + 10), y },
    { x: x + side * (halfLength + 26), y: y - radius - 3 },
    { x: x + side * (halfLength + 26), y: y + radius + 3 },
  ]);
}

const mapOf = memoizeByObject((plan: FloorPlan) => {
  const blocks = blocksOf(plan);
  const spots = blocks.map((block) => cornersOf(block).filter((corner) => isOnFloor(plan, corner)));
  // Three discs stand in for each footprint. A walker slides past the slivers that they miss.
  const discs = blocks.flatMap(({ x, y }) => [-1, 0, 1].map((side) => ({ x: x + side * halfLength, y })));
  return { spots, corners: spots.flat(), discs };
});

/** Where a table can be served from. */
export function spotsAround(plan: FloorPlan, table: number): Point[] {
  return mapOf(plan).spots[table] ?? [];
}

export function longestRoute(plan: FloorPlan): number {
  return mapOf(plan).corners.length + 1;
}

/** The turning points of the shortest walk to the nearest of `goals`, by A* over the corners of what is in the way. */
export function findRoute(plan: FloorPlan, start: Point, goals: Point[]): Point[] {
  const { corners, discs } = mapOf(plan);
  const nearest = goals.reduce((a, b) => (distance(start, b) < distance(start, a) ? b : a));
  if (isClear(discs, start, nearest)) return [nearest];

  const unvisited = [...goals, ...corners].map((point) => ({
    point,
    walked: Infinity,
    remaining: goals.reduce((least, goal) => Math.min(least, distance(point, goal)), Infinity),
    route: [] as Point[],
  }));
  let here = { point: start, walked: 0, remaining: Infinity, route: [] as Point[] };
  while (here.remaining > 0) {
    for (const next of unvisited) {
      const walked = here.walked + distance(here.point, next.point);
      if (walked >= next.walked || !isClear(discs, here.point, next.point)) continue;
      next.walked = walked;
      next.route = here.route;
    }
    const best = unvisited.reduce((a, b) => (b.walked + b.remaining < a.walked + a.remaining ? b : a));
    unvisited.splice(unvisited.indexOf(best), 1);
    here = { ...best, route: [...best.route, best.point] };
  }
  return here.route;
}

export function routeLength(start: Point, route: Point[]): number {
  return sumOf(route, (point, index) => distance(route[index - 1] ?? start, point));
}

/** Where a walker is, and which way they face, after `walked` units of a route. */
export function alongRoute(start: Point, route: Point[], walked: number): Point & { facing: Facing } {
  const [next, ...rest] = route;
  if (!next) return { ...start, facing: 'down' };
  const leg = distance(start, next);
  if (walked >= leg) return alongRoute(next, rest, walked - leg);
  const heading = offset(start, next);
  const share = walked / leg;
  return { x: start.x + heading.x * share, y: start.y + heading.y * share, facing: facingOf(heading) };
}

function isClear(discs: Point[], from: Point, to: Point): boolean {
  const { x, y } = offset(from, to);
  const lengthSquared = x * x + y * y || 1;
  return discs.every((disc) => {
    const share = clamp(((disc.x - from.x) * x + (disc.y - from.y) * y) / lengthSquared, 0, 1);
    return (from.x + x * share - disc.x) ** 2 + (from.y + y * share - disc.y) ** 2 > (radius - 0.5) ** 2;
  });
}
