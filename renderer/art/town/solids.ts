import type { Paint } from '../palette';
import { FLAT, box, oval, path, streak } from '../shapes';
import { SLOPE, onFloor, onWall, through, upright, type Point, type Side } from './projection';

/** Lit and shaded forms. Each stands on `at`, the middle of its base. Draw the far ones first. */

export type Size = readonly [alongX: number, alongY: number, height: number];
/** The corners of an upright shape, clockwise. */
export type Profile = readonly (readonly [across: number, up: number])[];

/** Flat shapes for each wall, drawn from the middle of its foot. */
export interface Walls {
  left?: string;
  right?: string;
}

/** A box that narrows to `top`: a hipped roof, a spire, a plinth. */
export function taper(at: Point, size: Size, top: readonly [number, number], paint: Paint): string {
  const [x, y, z] = at;
  const foot = (signX: number, signY: number): Point => [
    x + (signX * size[0]) / 2,
    y + (signY * size[1]) / 2,
    z,
  ];
  const head = (signX: number, signY: number): Point => [
    x + (signX * top[0]) / 2,
    y + (signY * top[1]) / 2,
    z + size[2],
  ];
  return (
    face(paint[1], foot(-1, 1), foot(1, 1), head(1, 1), head(-1, 1)) +
    face(paint[2], foot(1, 1), foot(1, -1), head(1, -1), head(1, 1)) +
    face(paint[0], head(-1, -1), head(1, -1), head(1, 1), head(-1, 1))
  );
}

export function block(at: Point, size: Size, paint: Paint, walls: Walls & { roof?: Paint } = {}): string {
  const [x, y, z] = at;
  const [width, depth, height] = size;
  const sunkenRoof = (roof: Paint) =>
    box(3.5 - width / 2, 3.5 - depth / 2, width - 7, depth - 7, 1.5, roof[2], FLAT) +
    box(5.5 - width / 2, 5.5 - depth / 2, width - 9, depth - 9, 1.5, roof[1], FLAT);
  return (
    taper(at, size, [width, depth], paint) +
    dress(at, size, walls) +
    (walls.roof ? onFloor([x, y, z + height], sunkenRoof(walls.roof)) : '')
  );
}

export function dress([x, y, z]: Point, [width, depth]: Size, { left, right }: Walls): string {
  return (
    (left ? onWall('left', [x, y + depth / 2, z], left) : '') +
    (right ? onWall('right', [x + width / 2, y, z], right) : '')
  );
}

/** A point measured across a wall that faces `side`, out from it, and up. */
export function beside([x, y, z]: Point, side: Side, across: number, out: number, up: number): Point {
  return side === 'left' ? [x + across, y + out, z + up] : [x + out, y + across, z + up];
}

/** A profile that faces `side`, drawn out to a length. Its upward faces take `roof`. */
export function prism(
  at: Point,
  side: Side,
  profile: Profile,
  length: number,
  paint: Paint,
  roof = paint,
): string {
  const corner = ([across, up]: Profile[number], end: number) =>
    beside(at, side, across, (end * length) / 2, up);
  const [endTone, flankTone] = side === 'left' ? ([1, 2] as const) : ([2, 1] as const);
  const flanks = profile
    .map((from, index) => {
      const to = profile[(index + 1) % profile.length] ?? from;
      return {
        from,
        to,
        run: to[0] - from[0],
        drop: from[1] - to[1],
        nearness: from[0] + to[0] + from[1] + to[1],
      };
    })
    .filter(({ run, drop }) => drop + 2 * SLOPE * run > 0)
    .sort((a, b) => a.nearness - b.nearness)
    .map(({ from, to, run, drop }) => {
      const colour = run <= 0 ? paint[flankTone] : roof[drop > run / 4 ? 1 : 0];
      return face(colour, corner(from, 1), corner(to, 1), corner(to, -1), corner(from, -1));
    });
  return flanks.join('') + face(paint[endTone], ...profile.map((point) => corner(point, 1)));
}

/** A cylinder, or a cone if its top is narrower. */
export function drum(at: Point, radius: number, height: number, paint: Paint, top = radius): string {
  const body = `M${-top} ${-height}L${-radius} 0A${radius} ${radius * SLOPE} 0 0 0 ${radius} 0L${top} ${-height}`;
  const shade = `M${top * 0.4} ${top * 0.5 - height}L${radius * 0.4} ${radius * 0.55}A${radius} ${radius * SLOPE} 0 0 0 ${radius} 0L${top} ${-height}Z`;
  const gleam = `M${-radius * 0.6} ${radius * 0.48 - height * 0.2}L${-top * 0.6} ${top * 0.48 - height * 0.8}`;
  const lid = top > 0 ? oval(0, -height, top, top * SLOPE, paint[0]) : '';
  return upright(
    at,
    path(body, paint[1], FLAT) +
      path(shade, paint[2], FLAT) +
      streak(gleam, paint[0], 2.5) +
      path(body) +
      lid,
  );
}

export function dome(at: Point, radius: number, height: number, paint: Paint): string {
  const shell = `M${-radius} 0A${radius} ${height} 0 0 1 ${radius} 0A${radius} ${radius * SLOPE} 0 0 1 ${-radius} 0Z`;
  const shade = `M0 ${-height}A${radius} ${height} 0 0 1 ${radius} 0A${radius} ${radius * SLOPE} 0 0 1 ${radius * 0.4} ${radius * 0.55}Q${radius * 0.85} ${-height * 0.5} 0 ${-height}Z`;
  const gleam = `M${-radius * 0.72} ${-height * 0.2}Q${-radius * 0.66} ${-height * 0.6} ${-radius * 0.3} ${-height * 0.74}`;
  return upright(
    at,
    path(shell, paint[1], FLAT) + path(shade, paint[2], FLAT) + streak(gleam, paint[0], 3) + path(shell),
  );
}

export function face(colour: string, ...corners: Point[]): string {
  return path(`${through(...corners)}Z`, colour);
}
