import { ROLES } from '../../../shared/town/content/roles';
import { FINE, shrunk, tube, twinkle } from '../forms';
import { INK, PAINT, SHADOW, type Paint } from '../palette';
import { FLAT, box, disc, oval, path, repeat, streak } from '../shapes';
import { LIT } from '../town/fittings';
import { figure } from '../town/people';
import { SLOPE, onFloor, project, through, upright, type Point, type Spot } from '../town/projection';
import { drum } from '../town/solids';

/** What lies round a landmark: its terrace, lamps, fountains and visitors. */

const { cream, dough, leaf, sky, slate, strawberry, wood } = PAINT;

/** Half the side of a plot. */
const HALF_PLOT = 65;

/** A landmark as it is drawn: far things first. */
export type Picture = (stage: 1 | 2 | 3, lit: boolean, isFredRetired?: boolean) => (string | false)[];

/** The whole plot, with `paving` laid flat on it. */
export function terrace([light, base, shade]: Paint, ...paving: string[]): string {
  const slab = (z: number, fill: string, extra = '') =>
    onFloor([0, 0, z], box(-HALF_PLOT, -HALF_PLOT, HALF_PLOT * 2, HALF_PLOT * 2, 14, fill, extra));
  return [
    onFloor([5, 2, -7], box(-HALF_PLOT, -HALF_PLOT, HALF_PLOT * 2, HALF_PLOT * 2, 16, SHADOW, FLAT)),
    slab(-6, dough[2]),
    slab(-3, dough[2], FLAT),
    slab(0, cream[1]),
    onFloor(
      [0, 0, 0],
      box(-60, -60, 120, 120, 10, light === leaf[0] ? base : light, `stroke="${shade}" stroke-width="1"`),
      ...paving,
    ),
  ].join('');
}

export function flagstones(colour: string): string {
  return streak(
    repeat(9, (line) => `M${line * 12 - 48} -58v116M-58 ${line * 12 - 48}h116`),
    colour,
    0.8,
  );
}

/** Flat on the paving, where a building keeps the light off it. */
export function shadeOf(x: number, y: number, width: number, depth: number): string {
  return box(x - width / 2, y - depth / 2 - 3, width + 10, depth + 5, 8, SHADOW, FLAT);
}

export function flowerBed(x: number, y: number, radius: number, paint: Paint): string {
  const blooms = repeat(7, (index) => {
    const out = index === 0 ? 0 : radius * 0.58;
    const [across, along] = [Math.cos(index * 1.047) * out, Math.sin(index * 1.047) * out];
    return disc(x + across, y + along, radius * 0.22, index ? paint[1] : cream[0], FLAT);
  });
  return disc(x, y, radius, leaf[2], `stroke="${cream[0]}" stroke-width="1.6"`) + blooms;
}

/** Light in the air. It needs the gradient that `drawLandmark` defines. */
export function glow([x, y]: Spot, radius: number): string {
  return disc(x, y, radius, 'url(#glow)', FLAT);
}

export function lamp(at: Point, lit: boolean): string {
  return upright(
    at,
    (lit ? glow([0, -24], 15) : '') +
      streak('M0 0v-20M-2.5 0h5', slate[2], 2.2) +
      path('M-2.5 -20l-1.5 -7h8l-1.5 7Z', LIT, FINE) +
      path('M-5 -27l5 -4l5 4Z', slate[1], FINE),
  );
}

/** They only come while it is lit. */
export function visitors(lit: boolean, ...places: Point[]): string {
  if (!lit) return '';
  const one = (at: Point, index: number) =>
    shrunk(figure(at[0] + at[1] * 3, ROLES[index % ROLES.length] ?? 'baker'), ...project(at), 0.72);
  return places.map(one).join('');
}

/** A sagging string of flags, which are lamps too. */
export function festoon(from: Point, to: Point, count: number): string {
  const [[x1, y1], [x2, y2]] = [project(from), project(to)];
  const along = (share: number): Spot => [
    x1 + (x2 - x1) * share,
    y1 + (y2 - y1) * share + 36 * share * (1 - share),
  ];
  const colours = [strawberry[1], LIT, sky[1], LIT];
  return (
    streak(`M${x1} ${y1}Q${(x1 + x2) / 2} ${(y1 + y2) / 2 + 18} ${x2} ${y2}`, INK, 0.9) +
    repeat(count, (index) => {
      const [x, y] = along((index + 1) / (count + 1));
      return path(`M${x - 2.8} ${y}h5.6l-2.8 6.5Z`, colours[index % 4], 'stroke-width="0.8"');
    })
  );
}

function pool(at: Point, radius: number): string {
  return (
    drum(at, radius, 5, cream) +
    upright(
      at,
      oval(0, -5, radius - 3.5, (radius - 3.5) * SLOPE, sky[2], FINE) +
        streak(
          `M${-radius * 0.55} -3q2 -2 4 0t4 0M${radius * 0.1} ${radius * 0.25 - 4}q2 -2 4 0t4 0`,
          sky[0],
          1.2,
        ),
    )
  );
}

export function fountain(at: Point, radius: number, playing: boolean): string {
  const jets = 'M0 -16v-13M0 -24q-9 -9 -11 15M0 -24q9 -9 11 15';
  return (
    pool(at, radius) +
    upright(
      at,
      path('M-2 -5v-7h4v7Z', cream[0], FINE) +
        path('M-7 -15q7 9 14 0Z', cream[0], FINE) +
        (playing ? streak(jets, sky[2], 3.4) + streak(jets, '#ffffff', 1.6) : ''),
    )
  );
}

export function cypress(at: Point, scale = 1): string {
  return upright(
    at,
    path('M0 0C-10 -2 -7 -20 0 -32C7 -20 10 -2 0 0Z', leaf[2]) +
      path('M-1.5 -3C-6 -6 -5 -16 -1 -25Z', leaf[1], FLAT),
    scale,
  );
}

export function sparkles(...spots: [x: number, y: number, size: number][]): string {
  return spots
    .map(
      ([x, y, size]) =>
        glow([x, y], size * 2) + twinkle(x, y, size, LIT, `stroke="${dough[2]}" stroke-width="0.7"`),
    )
    .join('');
}

/** Pegged out and waiting. */
export function barePlot(sketch: string): string {
  const pegs: Point[] = [
    [-48, -48, 0],
    [48, -48, 0],
    [48, 48, 0],
    [-48, 48, 0],
  ];
  const string = `${through(...pegs.map(([x, y]): Point => [x, y, 7]))}Z`;
  const peg = (at: Point) =>
    upright(at, tube('M0 0v-14', wood[0], 1.4) + path('M0 -15l10 3l-10 4Z', strawberry[1], FINE));
  const board =
    tube('M-20 0v-30M20 0v-30', wood[1], 2.5) +
    box(-34, -80, 68, 62, 5, wood[0]) +
    box(-29, -75, 58, 52, 2, PAINT.blueberry[2], FINE) +
    sketch;
  return [
    onFloor([0, 0, 0], box(-56, -56, 112, 112, 16, leaf[0], FLAT), box(-40, -40, 80, 80, 12, dough[0], FLAT)),
    streak(string, cream[0], 1.6),
    pegs.map(peg).join(''),
    upright([2, 2, 0], oval(3, 1, 32, 7, SHADOW, FLAT) + board),
  ].join('');
}
