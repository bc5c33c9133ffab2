import { FINE } from '../forms';
import { INK, PAINT, type Paint } from '../palette';
import { FLAT, box, disc, path, repeat, streak } from '../shapes';

/** What goes on a wall. `x` is measured from the middle of its foot, and `up` from the ground. */

/** Lit glass. No other shape has this colour, so that a building's lights can be put out. */
export const LIT = '#ffe98f';

export function windows(
  columns: number,
  rows: number,
  up: number,
  { x = 0, width = 6.5, height = 8, gap = 4, round = 1.2 } = {},
): string {
  const left = x - (columns * (width + gap) - gap) / 2;
  return repeat(columns * rows, (index) => {
    const top = -up - height - Math.floor(index / columns) * (height + gap);
    return box(left + (index % columns) * (width + gap), top, width, height, round, LIT, FINE);
  });
}

export function arch(x: number, up: number, width: number, height: number, fill = LIT): string {
  const half = width / 2;
  return path(`M${x - half} ${-up}v${half - height}a${half} ${half} 0 0 1 ${width} 0V${-up}Z`, fill, FINE);
}

export function arches(count: number, up: number, width: number, height: number, fill = LIT): string {
  return repeat(count, (index) => arch((index - (count - 1) / 2) * (width + 4), up, width, height, fill));
}

export function sash(x: number, up: number, size = 9): string {
  const middle = -up - size / 2;
  return (
    panel(x, up, size, size, LIT) + streak(`M${x} ${-up}v${-size}M${x - size / 2} ${middle}h${size}`, INK, 1)
  );
}

export function porthole(x: number, up: number, radius: number): string {
  return disc(x, -up, radius, LIT, FINE);
}

export function door(x: number, paint: Paint, width = 10, height = 15): string {
  return arch(x, 0, width, height, paint[1]) + disc(x + width / 4, -height * 0.4, 1, INK, FLAT);
}

export function glassDoors(x: number, width = 14, height = 12): string {
  return panel(x, 0, width, height, PAINT.sky[1]) + streak(`M${x} 0v${-height}`, INK, 1.2);
}

export function rollerDoor(x: number, width: number, height: number, paint: Paint): string {
  const slats = repeat(
    Math.floor((height - 1) / 3.5),
    (slat) => `M${x - width / 2 + 1.5} ${-3.5 * (slat + 1)}h${width - 3}`,
  );
  return panel(x, 0, width, height, paint[1]) + streak(slats, paint[2], 1.3);
}

export function panel(x: number, up: number, width: number, height: number, fill: string): string {
  return box(x - width / 2, -up - height, width, height, 1.2, fill, FINE);
}

/** A painted stripe right across a wall of this width. */
export function band(wall: number, up: number, height: number, colour: string): string {
  return box(1.2 - wall / 2, -up - height, wall - 2.4, height, 0, colour, FLAT);
}

export function awning(x: number, up: number, stripes: number, paint: Paint, width = 6): string {
  return repeat(stripes, (stripe) =>
    path(
      `M${x + (stripe - stripes / 2) * width} ${-up}v4a${width / 2} 3 0 0 0 ${width} 0v-4Z`,
      stripe % 2 ? PAINT.cream[0] : paint[1],
      FINE,
    ),
  );
}

export function boards(count: number, wall: number, height: number, colour: string): string {
  return streak(
    repeat(count, (index) => `M${((index + 1) * wall) / (count + 1) - wall / 2} -3V${3 - height}`),
    colour,
    1.6,
  );
}

export function bricks(wall: number, height: number, colour: string): string {
  const courses = repeat(
    Math.floor(height / 4) - 1,
    (course) => `M${((course * 17) % (wall - 10)) - wall / 2 + 3} ${-4 * (course + 1)}h4`,
  );
  return streak(courses, colour, 1.8);
}

export function pillars(count: number, wall: number, height: number): string {
  return repeat(count, (index) =>
    panel((index / (count - 1) - 0.5) * (wall - 5), 0, 5, height, PAINT.cream[0]),
  );
}

export function clock(up: number, radius: number): string {
  return (
    disc(0, -up, radius, PAINT.cream[0], FINE) +
    streak(`M0 ${-up - radius * 0.6}V${-up}h${radius * 0.5}`, INK, 1.3)
  );
}

export function bunting(wall: number, up: number): string {
  const colours = [PAINT.strawberry[1], PAINT.cream[0], PAINT.sky[1]];
  const count = Math.floor(wall / 6);
  return repeat(count, (index) =>
    path(`M${(index - count / 2) * 6} ${-up}h6l-3 5.5Z`, colours[index % 3], 'stroke-width="1"'),
  );
}

export function cross(up: number, arm: number, colour: string): string {
  return streak(`M${-arm} ${-up}H${arm}M0 ${-up - arm}v${arm * 2}`, colour, arm * 0.9);
}
