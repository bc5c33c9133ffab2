import { INK, type Paint } from './palette';
import { box, disc, FLAT, oval, path, repeat, streak } from './shapes';

/** Solid, lit shapes: each has a shade at the bottom right and a highlight at the top left. */

export const FINE = 'stroke-width="1.5"';

let formsDrawn = 0;

/** Any outline, lit by sliding copies of it about inside itself. */
export function form(outline: string, [light, base, shade]: Paint, depth = 4): string {
  const id = `form-${formsDrawn++}`;
  return `<clipPath id="${id}">${path(outline)}</clipPath>${path(outline, shade, FLAT)}
    <g clip-path="url(#${id})">${path(outline, base, `${FLAT} transform="translate(${-depth} ${-depth * 0.7})"`)}
    ${path(outline, 'none', `stroke="${light}" stroke-width="2.5" transform="translate(2.4 2.4)"`)}</g>${path(outline)}`;
}

export function ball(x: number, y: number, radius: number, [light, base, shade]: Paint): string {
  return [
    disc(x, y, radius, shade),
    disc(x - radius * 0.12, y - radius * 0.12, radius * 0.83 - 1.2, base, FLAT),
    oval(x - radius * 0.35, y - radius * 0.42, radius * 0.26, radius * 0.19, light, FLAT),
  ].join('');
}

export function slab(
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  paint: Paint,
): string {
  const [light, base, shade] = paint;
  const depth = Math.min(5, width / 4, height / 4);
  const inset = Math.min(Math.max(radius, 4), width / 2);
  return [
    box(x, y, width, height, radius, shade, FLAT),
    box(x, y, width - depth, height - depth, radius, base, FLAT),
    streak(`M${x + inset} ${y + 3}h${(width - inset * 2) * 0.6}`, light, 2),
    box(x, y, width, height, radius, 'none'),
  ].join('');
}

/** An outlined stroke: an arm, a pipe, a handle. */
export function tube(line: string, colour: string, width: number): string {
  return streak(line, INK, width + 4.4) + streak(line, colour, width);
}

/** Moves and scales shapes, outline and all: for things too small or far away for the full weight. */
export function shrunk(shapes: string, x: number, y: number, scale = 1, turn = 0): string {
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${shapes}</g>`;
}

export function mirrored(shapes: string): string {
  return `${shapes}<g transform="scale(-1 1)">${shapes}</g>`;
}

/** The point `radius` from the origin, `turns` of a circle clockwise from the top. */
export function around(turns: number, radius: number): [x: number, y: number] {
  const angle = turns * 2 * Math.PI;
  return [Number((Math.sin(angle) * radius).toFixed(1)), Number((-Math.cos(angle) * radius).toFixed(1))];
}

export function starOutline(points: number, outer: number, inner: number): string {
  return `M${repeat(points * 2, (index) => `${around(index / points / 2, index % 2 ? inner : outer).join(' ')} `)}z`;
}

export function scallopOutline(lobes: number, radius: number): string {
  const lobe = ((radius * 3.5) / lobes).toFixed(1);
  const arcs = repeat(
    lobes,
    (index) => `A${lobe} ${lobe} 0 0 1 ${around((index + 1) / lobes, radius).join(' ')}`,
  );
  return `M0 ${-radius}${arcs}z`;
}

export function twinkle(x: number, y: number, size: number, fill = '#fff', extra = FLAT): string {
  return path(
    `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}z`,
    fill,
    extra,
  );
}
