import { shrunk, twinkle } from '../forms';
import { FLOOR_TOP, LEFT, ROOM, WIDTH } from '../kitchen/room';
import { PAINT } from '../palette';
import { box, disc, FLAT, path, repeat } from '../shapes';

/** What the branches' scenes have in common. The brush has no gradients, so light and sky are laid on in coats. */

export const MEDIUM = 'stroke-width="2"';

let clipsDrawn = 0;

export function within(outline: string, ...shapes: string[]): string {
  const id = `within-${clipsDrawn++}`;
  return `<clipPath id="${id}">${path(outline)}</clipPath><g clip-path="url(#${id})">${shapes.join('')}</g>`;
}

/** Leaves a hole in the shapes. The pane's outline must run clockwise. */
export function roundPane(pane: string, ...shapes: string[]): string {
  return within(`M${LEFT} ${LEFT}V${ROOM.height}h${WIDTH}V${LEFT}z${pane}`, ...shapes);
}

/** From one side of any frame to the other. */
export function band(top: number, height: number, fill: string, extra = FLAT): string {
  return box(LEFT - 5, top, WIDTH + 10, height, 0, fill, extra);
}

/** Draws something at every `step` across any frame, with one of them on `through`. */
export function across(step: number, draw: (x: number, index: number) => string, through = 300): string {
  const first = through - Math.ceil((through - LEFT) / step) * step;
  return repeat(Math.ceil(WIDTH / step) + 2, (index) => draw(first + index * step, index));
}

/** A sky that fades down through three colours between two heights. */
export function skyWash(
  [top, ...lower]: readonly [string, string, string],
  from: number,
  to: number,
): string {
  const coats = 14;
  const step = (to - from) / coats / lower.length;
  const washes = lower.map((colour, half) =>
    repeat(coats, (coat) => {
      const y = from + (half * coats + coat) * step;
      return band(y, to + 60 - y, colour, `${FLAT} opacity="${1 / (coats + 1 - coat)}"`);
    }),
  );
  return band(LEFT, to + 60 - LEFT, top) + washes.join('');
}

/** Draws something `count` times within an area, evenly but in no pattern that the eye can find. */
export function strewn(
  count: number,
  [left, top, width, height]: [number, number, number, number],
  draw: (x: number, y: number, index: number) => string,
): string {
  return repeat(count, (index) =>
    draw(
      Math.round(left + ((index * 0.7549 + Math.sin(index * 7) * 0.04 + 1) % 1) * width),
      Math.round(top + ((index * 0.5698 + Math.sin(index * 5) * 0.05 + 1.3) % 1) * height),
      index,
    ),
  );
}

export function star(x: number, y: number, index: number): string {
  return index % 3 ? disc(x, y, 1.2, '#fffc', FLAT) : twinkle(x, y, 3 + (index % 4) * 0.7, PAINT.butter[0]);
}

export function halo(x: number, y: number, radius: number, colour = '#fff3b8'): string {
  return repeat(3, (ring) => disc(x, y, radius * (1 - ring * 0.24), colour, `${FLAT} opacity=".2"`));
}

export function cloud(x: number, y: number, scale: number, fill = '#fffd'): string {
  return shrunk(
    path('M-38 0q-6-12 9-13q3-14 19-10q13-11 24 3q16-3 16 10q12 2 8 10z', fill, FLAT),
    x,
    y,
    scale,
  );
}

/** The point on the floor that is `depth` out from the wall, on the line that meets the wall at `x`. */
export function onFloor(x: number, depth: number): string {
  return `${(300 + (x - 300) * (1 + depth / 275)).toFixed(1)} ${FLOOR_TOP + depth}`;
}

/** A rectangle lying on the floor, in the middle of the room. */
export function floorPatch(halfWidth: number, far: number, near: number): string {
  const [left, right] = [300 - halfWidth, 300 + halfWidth];
  return `M${onFloor(left, far)}L${onFloor(right, far)}L${onFloor(right, near)}L${onFloor(left, near)}z`;
}

export function shadowOfWall(): string {
  return band(FLOOR_TOP, 9, '#4a2c2028');
}

/** Shelves of four, one over another, on each side of the window. */
export function sideShelves(heights: number[]) {
  return heights.flatMap((y) => [8, 468].map((x) => ({ x, y, places: 4 })));
}
