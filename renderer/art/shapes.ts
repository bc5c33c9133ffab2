import { SHADOW } from './palette';

/** SVG shapes for the art kits. `extra` takes any further attributes, such as FLAT. */

/** No outline: for highlights, shade and patterns. */
export const FLAT = 'stroke="none"';

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  fill: string,
  extra = '',
): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}" ${extra}/>`;
}

export function oval(
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  fill: string,
  extra = '',
): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}" fill="${fill}" ${extra}/>`;
}

export function disc(x: number, y: number, radius: number, fill: string, extra = ''): string {
  return oval(x, y, radius, radius, fill, extra);
}

export function path(outline: string, fill = 'none', extra = ''): string {
  return `<path d="${outline}" fill="${fill}" ${extra}/>`;
}

/** A coloured line, as opposed to an inked one. */
export function streak(outline: string, colour: string, width: number): string {
  return path(outline, 'none', `stroke="${colour}" stroke-width="${width}"`);
}

export function groundShadow(x: number, y: number, radius: number): string {
  return oval(x, y, radius, radius / 4, SHADOW, FLAT);
}

export function repeat(times: number, draw: (index: number) => string): string {
  return Array.from({ length: times }, (_, index) => draw(index)).join('');
}
