import { placed } from '../drawing';

/** The town is seen from above one corner: x runs down to the right, y down to the left, and z up. */
export type Point = readonly [x: number, y: number, z: number];
export type Spot = readonly [left: number, top: number];
/** The two walls that face the player. */
export type Side = 'left' | 'right';

export const SLOPE = 0.6;
/** The side of a lot, half a lane on each edge included. */
export const LOT = 90;

export function project([x, y, z]: Point): Spot {
  return [tidy(x - y), tidy(SLOPE * (x + y) - z)];
}

/** Path data for a line through the points. */
export function through(...points: Point[]): string {
  return `M${points.map((point) => project(point).join(' ')).join('L')}`;
}

/** Lays flat shapes on a wall, with their origin at `at`. */
export function onWall(side: Side, at: Point, ...shapes: string[]): string {
  return skewed(`1 ${side === 'left' ? SLOPE : -SLOPE} 0 1`, at, shapes);
}

/** Lays flat shapes on the ground or on a flat roof. */
export function onFloor(at: Point, ...shapes: string[]): string {
  return skewed(`1 ${SLOPE} -1 ${SLOPE}`, at, shapes);
}

/** Stands flat shapes up at a point, facing the player. */
export function upright(at: Point, shapes: string, scale = 1, turn = 0): string {
  return placed(shapes, ...project(at), { scale, turn });
}

function skewed(matrix: string, at: Point, shapes: string[]): string {
  return `<g transform="matrix(${matrix} ${project(at).join(' ')})">${shapes.join('')}</g>`;
}

function tidy(value: number): number {
  return Math.round(value * 10) / 10;
}
