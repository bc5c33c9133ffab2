import { FINE, around } from '../forms';
import { INK, PAINT, type Paint } from '../palette';
import { FLAT, box, disc, path, repeat, streak } from '../shapes';
import { LIT, arch } from '../town/fittings';
import { SLOPE, onWall, upright, type Point } from '../town/projection';
import { block, dome, drum, taper } from '../town/solids';

/** Parts of grand buildings, which the Town's own kit has no call for. */

const { butter, cream } = PAINT;

export const WHITE: Paint = ['#ffffff', cream[0], cream[2]];

export function raised([x, y, z]: Point, by: number): Point {
  return [x, y, z + by];
}

/** The same on both walls. */
export function bothWalls(shapes: string) {
  return { left: shapes, right: shapes };
}

export function cornice(at: Point, width: number, depth = width, paint: Paint = cream): string {
  return block(at, [width, depth, 4], paint);
}

/** Dressed stones up both edges of a wall. */
export function quoins(wall: number, height: number, colour: string = cream[1]): string {
  return repeat(Math.floor(height / 7), (course) => {
    const [length, top] = [course % 2 ? 4 : 7, -7 * course - 6.2];
    return (
      box(1 - wall / 2, top, length, 5.4, 0.8, colour, FLAT) +
      box(wall / 2 - 1 - length, top, length, 5.4, 0.8, colour, FLAT)
    );
  });
}

/** A round-headed window with a stone surround and glazing bars. */
export function tallWindow(x: number, up: number, width: number, height: number): string {
  return (
    arch(x, up - 1.5, width + 4, height + 3.5, cream[0]) +
    arch(x, up, width, height) +
    streak(`M${x} ${-up}v${-height}M${x - width / 2} ${width / 2 - up - height}h${width}`, INK, 0.8)
  );
}

export function tallWindows(count: number, pitch: number, up: number, width: number, height: number): string {
  return repeat(count, (index) => tallWindow((index - (count - 1) / 2) * pitch, up, width, height));
}

/** Flat shapes laid on the near side of a drum, `count` to the half circle. */
export function roundDrum(at: Point, radius: number, count: number, shapes: string): string {
  const laid = repeat(count, (index) => {
    const angle = ((index + 0.5) / count - 0.5) * Math.PI;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const matrix = [cos, -sin * SLOPE, 0, 1, radius * sin, radius * SLOPE * cos];
    return `<g transform="matrix(${matrix.map((part) => part.toFixed(2)).join(' ')})">${shapes}</g>`;
  });
  return upright(at, laid);
}

/** The near half of a level circle, `up` from the origin. */
export function hoop(radius: number, up = 0): string {
  return `M${-radius} ${-up}A${radius} ${radius * SLOPE} 0 0 0 ${radius} ${-up}`;
}

/** Lines from the rim of a dome to its crown, as path data. */
export function meridians(radius: number, height: number, count: number): string {
  return repeat(count - 1, (index) => {
    const angle = ((index + 1) / count - 0.5) * Math.PI;
    const [x, y] = [radius * Math.sin(angle), radius * SLOPE * Math.cos(angle)];
    return `M${x} ${y}C${x} ${y - height * 0.6} ${x * 0.55} ${y * 0.35 - height * 0.92} 0 ${-height * 0.94}`;
  });
}

export function ribbedDome(at: Point, radius: number, height: number, paint: Paint, ribs: string): string {
  return dome(at, radius, height, paint) + upright(at, streak(meridians(radius - 1, height, 6), ribs, 1.6));
}

/** The near rail of a round gallery. */
export function roundRail(at: Point, radius: number, colour: string = cream[0]): string {
  const posts = repeat(13, (post) => {
    const [x, y] = around(0.25 + post / 24, radius);
    return `M${x} ${y * SLOPE}v-7`;
  });
  return upright(
    at,
    streak(posts + hoop(radius, 7), INK, 3.2) + streak(posts + hoop(radius, 7), colour, 1.4),
  );
}

export function finial(at: Point, size = 3): string {
  return upright(at, path(`M0 0v${-size * 4}`, 'none', FINE) + disc(0, -size * 1.4, size, butter[1], FINE));
}

export function pinnacle(at: Point, roof: Paint, size = 9): string {
  return (
    block(at, [size, size, size * 1.3], cream) +
    taper(raised(at, size * 1.3), [size + 2, size + 2, size * 2.2], [0, 0], roof) +
    finial(raised(at, size * 3.3), 1.8)
  );
}

/** A round tower with a band of windows at the top, ready for a roof. */
export function turret(at: Point, radius: number, height: number, paint: Paint): string {
  return (
    drum(at, radius, height, paint) +
    roundDrum(at, radius, 3, arch(0, height - 17, radius * 0.5, 12, LIT)) +
    drum(raised(at, height), radius + 2, 3, cream)
  );
}

/** A wall with holes right through it, which faces left and runs back by `depth`. */
export function pierced([x, y, z]: Point, outline: string, depth: number, paint: Paint): string {
  const slices = (fill: string, extra: string) =>
    repeat(depth, (slice) => onWall('left', [x, y - depth + slice, z], path(outline, fill, extra)));
  const hollow = 'fill-rule="evenodd"';
  return (
    slices('none', '') +
    slices(paint[2], `${hollow} ${FLAT}`) +
    onWall('left', [x, y, z], path(outline, paint[1], hollow))
  );
}
