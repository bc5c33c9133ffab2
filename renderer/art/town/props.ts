import { FINE, tube } from '../forms';
import { INK, PAINT, type Paint } from '../palette';
import { FLAT, disc, groundShadow, oval, path, repeat, streak } from '../shapes';
import { onWall, project, through, upright, type Point, type Side } from './projection';
import { block } from './solids';

/** Things that stand in yards, on roofs and about the countryside. */

const { butter, cream, dough, leaf, mint, sky, strawberry, wood } = PAINT;

export function bush(at: Point, paint: Paint = leaf, scale = 1): string {
  const outline = 'M-7 1Q-12 -5 -6 -8Q-4 -14 2 -12Q8 -13 8 -7Q12 -3 7 1Q0 4 -7 1Z';
  return upright(
    at,
    path(outline, paint[2]) + oval(-1.5, -6, 5.5, 4.2, paint[1], FLAT) + disc(-3, -8, 1.5, paint[0], FLAT),
    scale,
  );
}

export function tree(at: Point, paint: Paint = leaf, scale = 1): string {
  const crown =
    'M-10 -12Q-21 -15 -16 -26Q-18 -38 -6 -39Q2 -47 10 -38Q20 -35 16 -25Q21 -13 9 -12Q0 -7 -10 -12Z';
  const lit = 'M-9 -18Q-17 -19 -13 -26Q-15 -36 -5 -37Q2 -43 8 -36Q14 -30 8 -24Q4 -15 -9 -18Z';
  return upright(
    at,
    groundShadow(4, 1, 15) +
      path('M-3.5 0L-2.5 -14h5L3.5 0Q0 2 -3.5 0Z', wood[1]) +
      path(crown, paint[2]) +
      path(lit, paint[1], FLAT) +
      streak('M-9 -29q1 -4 5 -4', paint[0], 3),
    scale,
  );
}

export function pine(at: Point, scale = 1): string {
  const boughs = 'M0 -50L10 -33H6L14 -19H10L18 -6Q0 1 -18 -6L-10 -19H-14L-6 -33H-10Z';
  return upright(
    at,
    groundShadow(4, 2, 15) +
      tube('M0 1v-6', wood[2], 3) +
      path(boughs, mint[2]) +
      path('M-1 -45L-7 -35H-3L-11 -21H-7L-15 -7L-2 -5Z', mint[1], FLAT),
    scale,
  );
}

export function flowers(at: Point, paint: Paint = strawberry): string {
  const bloom = (x: number, y: number) =>
    streak(`M${x} ${y}v4`, leaf[2], 1.4) + disc(x, y, 2.6, paint[1], FLAT) + disc(x, y, 1, butter[2], FLAT);
  return upright(at, bloom(-5, -4) + bloom(1, -7) + bloom(5, -2));
}

export function crate(at: Point, size = 9, paint: Paint = dough): string {
  const tape = streak(`M0 -2V${2 - size}`, paint[0], 2);
  return block(at, [size, size, size], paint, { left: tape });
}

export function fence(side: Side, at: Point, posts: number): string {
  const pickets = repeat(posts, (post) => path(`M${post * 5.5 - 2} 0v-7l2 -2.5l2 2.5v7Z`, cream[0], FINE));
  return onWall(side, at, streak(`M0 -4h${(posts - 1) * 5.5}`, INK, 1.6), pickets);
}

export function flag(at: Point, paint: Paint, height = 18): string {
  return upright(
    at,
    path(`M0 0V${-height}`) + path(`M0 ${-height}q4 -2 7 0t7 0v8q-4 2 -7 0t-7 0Z`, paint[1], FINE),
  );
}

export function smoke(at: Point): string {
  return upright(
    at,
    disc(1, -5, 3, cream[0], FINE) +
      path('M3 -11q-3 -5 2 -7q3 -5 8 -1q6 0 4 6q-2 4 -7 2q-4 3 -7 0Z', cream[0], FINE),
  );
}

/** A girder tower, narrowing from `foot` to `head` across. */
export function lattice(at: Point, foot: number, head: number, height: number, paint: Paint): string {
  const bays = Math.round(height / 14);
  const corner = (signX: number, signY: number, bay: number): Point => {
    const half = (foot + ((head - foot) * bay) / bays) / 2;
    return [at[0] + signX * half, at[1] + signY * half, at[2] + (height * bay) / bays];
  };
  const braces = repeat(bays, (bay) =>
    through(
      corner(-1, 1, bay + 1),
      corner(1, 1, bay),
      corner(1, -1, bay + 1),
      corner(1, 1, bay + 1),
      corner(-1, 1, bay + 1),
    ),
  );
  const leg = (signX: number, signY: number) => through(corner(signX, signY, 0), corner(signX, signY, bays));
  return (
    streak(braces, INK, 2.8) +
    streak(braces, paint[0], 1) +
    tube(leg(-1, 1) + leg(1, -1) + leg(1, 1), paint[1], 2.2)
  );
}

export function wheel(x: number, radius = 5.5): string {
  return disc(x, -radius, radius, PAINT.slate[2]) + disc(x, -radius, radius * 0.4, PAINT.steel[0], FLAT);
}

export function parasol(at: Point, paint: Paint): string {
  return upright(
    at,
    path('M0 0v-14') +
      path('M-12 -13Q0 -28 12 -13Q0 -8 -12 -13Z', paint[1]) +
      path('M0 -19.5L-4 -12H4Z', cream[0], FLAT),
  );
}

export function pond(at: Point, radius: number): string {
  const [x, y] = project(at);
  return (
    oval(x, y, radius, radius * 0.6, cream[0]) +
    oval(x, y, radius - 3.5, radius * 0.6 - 3, sky[2], FLAT) +
    streak(`M${x - 7} ${y}q2 -2 4 0t4 0t4 0`, sky[0], 1.5)
  );
}

/** The trade's own sign, centred on its origin. */
export function donutSign(radius: number, icing: Paint = strawberry): string {
  const ring = (size: number) =>
    `M${-size} 0a${size} ${size} 0 1 0 ${size * 2} 0a${size} ${size} 0 1 0 ${-size * 2} 0Z`;
  const hole = ring(radius * 0.32);
  const sprinkles = repeat(7, (index) => {
    const [x, y] = [Math.cos(index * 0.9), Math.sin(index * 0.9)];
    return `M${x * radius * 0.58} ${y * radius * 0.58}l${(index % 2 ? y : x) * radius * 0.08} ${(index % 2 ? -x : y) * radius * 0.08}`;
  });
  return (
    path(ring(radius) + hole, dough[1], 'fill-rule="evenodd" stroke="none"') +
    path(ring(radius * 0.8) + hole, icing[1], 'fill-rule="evenodd" stroke="none"') +
    streak(sprinkles, cream[0], radius / 9) +
    path(ring(radius) + hole, 'none', radius < 9 ? FINE : '')
  );
}
