import { around } from '../forms';
import type { Paint } from '../palette';
import { FLAT, path } from '../shapes';

/** Geometry and lighting for the donut kit, whose parts are drawn about the origin, 300 across. */

export type Point = [x: number, y: number];

export function circle(radius: number, y = 0): string {
  return `M${-radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0z`;
}

/** A smooth closed line that swings out to each of `radii` in turn, clockwise from the top. */
export function wavy(radii: number[]): string {
  const points = radii.map((radius, index) => around(index / radii.length, radius));
  const curves = points.map(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    return { control: `${x} ${y}`, end: `${((x + nextX) / 2).toFixed(1)} ${((y + nextY) / 2).toFixed(1)}` };
  });
  return `M${curves.at(-1)?.end}${curves.map(({ control, end }) => `Q${control} ${end}`).join('')}z`;
}

/** The same as `around`, written for a path. */
export function at(turns: number, radius: number): string {
  return around(turns, radius).join(' ');
}

/** A shape whose second outline is a hole in the first. */
export function ring(outline: string, fill: string, extra = ''): string {
  return path(outline, fill, `fill-rule="evenodd" ${extra}`);
}

// Gradients are named after all that is in them, so that donuts in one picture can share them safely.

/** Fills an outline as if it were a plump ring. */
export function litRing(outline: string, [light, base, shade]: Paint): string {
  const id = `ring-${base.slice(1)}`;
  return `<radialGradient id="${id}" gradientUnits="userSpaceOnUse" cx="-8" cy="-12" r="156">
    <stop offset=".2" stop-color="${shade}"/><stop offset=".42" stop-color="${base}"/><stop offset=".56" stop-color="${light}"/>
    <stop offset=".76" stop-color="${base}"/><stop offset=".96" stop-color="${shade}"/>
  </radialGradient>${ring(outline, `url(#${id})`, FLAT)}`;
}

/** Fills each outline as if it were a ball. */
export function litLumps(outlines: string[], [light, base, shade]: Paint): string {
  const id = `lump-${base.slice(1)}`;
  return `<radialGradient id="${id}" cx=".42" cy=".38" r=".64">
    <stop offset=".12" stop-color="${light}"/><stop offset=".6" stop-color="${base}"/><stop offset="1" stop-color="${shade}"/>
  </radialGradient>${outlines.map((outline) => path(outline, `url(#${id})`, FLAT)).join('')}`;
}
