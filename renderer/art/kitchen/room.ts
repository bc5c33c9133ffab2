import { PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { FINE, mirrored, shrunk, slab, twinkle } from '../forms';

/** The bakery is composed in a 600 px square. Wall and floor run on past it, to fill a frame of any shape. */
export const ROOM = { width: 600, height: 600 };
const BLEED = 780;

const { butter, cherry, cream, leaf, mint, sky, strawberry, wood } = PAINT;

export const LEFT = -BLEED;
export const WIDTH = ROOM.width + BLEED * 2;
const TILES_TOP = 300;
export const FLOOR_TOP = 440;
const PANE = 'M146 262V104q0-46 46-46h216q46 0 46 46v158z';

const SKIES = {
  dawn: { colours: ['#a9c9f5', '#ffd0d9', '#ffe7a8'], far: '#c5b5e0', near: leaf },
  night: {
    colours: ['#2f2f6e', '#55509c', '#9a79b5'],
    far: '#625a9c',
    near: ['#7fae8c', '#5f9679', '#4a7d69'],
  },
};
export type Sky = keyof typeof SKIES;

function cloud(x: number, y: number, scale: number): string {
  return shrunk(
    path('M-30 0a10 10 0 0 1 6-18a15 15 0 0 1 28-5a12 12 0 0 1 19 8a8 8 0 0 1 5 15z', '#fffc', FLAT),
    x,
    y,
    scale,
  );
}

/** The sky and the far hills, behind everything outdoors. */
export function horizon(time: Sky, isSunHigh = false): string {
  const sun = isSunHigh ? 128 : 200;
  const { colours, far } = SKIES[time];
  // Washes of each lower colour, one over another, fade the sky from top to bottom.
  const [top, ...lower] = colours;
  const washes = lower.map((colour, half) =>
    repeat(14, (step) =>
      box(
        140,
        70 + half * 75 + step * 6,
        320,
        190 - half * 75 - step * 6,
        0,
        colour,
        `${FLAT} opacity="${1 / (15 - step)}"`,
      ),
    ),
  );
  const heavens =
    time === 'dawn'
      ? [
          disc(300, sun, 62, '#fff5', FLAT),
          disc(300, sun, 44, '#fff7', FLAT),
          disc(300, sun, 29, butter[1], FLAT),
          cloud(205, 140, 1),
          cloud(395, 122, 0.8),
          cloud(330, 92, 0.5),
        ]
      : [
          repeat(16, (index) =>
            twinkle(160 + ((index * 113) % 285), 72 + ((index * 47) % 110), 2 + (index % 3), butter[0]),
          ),
          path('M306 128a22 22 0 1 0 16 32a19 19 0 0 1-16-32z', butter[0], FLAT),
        ];
  return [
    box(140, 54, 320, 210, 0, top ?? sky[1], FLAT),
    ...washes,
    ...heavens,
    path('M140 200q40-26 84-6t86 14q40-2 70-16t80 0v70h-320z', far, FLAT),
  ].join('');
}

/** The meadow under the window, in front of the volcanoes and behind the orchard. */
export function meadow(time: Sky): string {
  const [light, base, shade] = SKIES[time].near;
  const cottage =
    box(-8, -10, 16, 11, 1, cream[1], FINE) +
    path('M-11 -9l11-9 11 9z', cherry[1], FINE) +
    box(-2, -6, 4, 4, 0, butter[1], FLAT);
  return [
    path('M140 232q70-18 150-6t170-8v46h-320z', base, `stroke="${shade}"`),
    shrunk(cottage, 262, 226),
    shrunk(cottage, 286, 229, 0.8),
    path('M140 240q80-8 160 4t160-4v24h-320z', light, FLAT),
  ].join('');
}

function floor(): string {
  const depths = [0, 22, 48, 78, 114, 160];
  // Tiles widen towards the viewer.
  const edge = (column: number, depth: number) =>
    `${300 + column * (44 + depth * 0.16)} ${FLOOR_TOP + depth}`;
  const tiles = depths.slice(1).map((near, row) =>
    repeat(27, (pair) => {
      const column = pair * 2 - 27 + (row % 2);
      const far = depths[row] ?? 0;
      return `M${edge(column, far)}L${edge(column + 1, far)}L${edge(column + 1, near)}L${edge(column, near)}z`;
    }),
  );
  return [
    box(LEFT, FLOOR_TOP, WIDTH, 160, 0, '#f6dcb4', FLAT),
    path(tiles.join(''), '#e5b587', FLAT),
    box(LEFT, FLOOR_TOP, WIDTH, 9, 0, '#4a2c2020', FLAT),
    path('M190 452h220l70 148h-360z', '#fff6c840', FLAT),
    oval(300, 528, 122, 30, strawberry[2], 'stroke-width="2"'),
    oval(300, 528, 110, 24, strawberry[1], `stroke="${cream[0]}" stroke-dasharray="6 8"`),
  ].join('');
}

function bunting(): string {
  const colours = [strawberry, butter, mint, sky];
  const flag = (index: number) => path('M-8 0h16l-8 16z', colours[index % colours.length]?.[1], FINE);
  const swag = repeat(7, (index) =>
    shrunk(flag(index), 20 + index * 20, 11 - (index - 3) ** 2 * 0.7, 1, (3 - index) * 5),
  );
  return repeat(2, (side) => shrunk(path('M0 0q80 22 160 0', 'none', FINE) + swag, 140 + side * 160, 268));
}

/** Everything built in, with a hole for the window. */
export function room(): string {
  const curtain = [
    path('M104 52h56v128q-10 2-16-6q-4-70-40-122z', strawberry[1]),
    path('M144 178h16v62q-10 6-24 0q8-30 8-62z', strawberry[1]),
    streak('M128 62q18 44 23 100M146 62q6 30 8 60M152 192l-3 40', strawberry[0], 3),
    box(140, 172, 22, 8, 4, butter[1], 'stroke-width="2"'),
  ].join('');
  return [
    path(`M${LEFT} ${LEFT}h${WIDTH}V${FLOOR_TOP}H${LEFT}z${PANE}`, '#ffe6c9', `${FLAT} fill-rule="evenodd"`),
    streak(
      repeat(54, (index) => {
        const x = LEFT + 20 + index * 40;
        return x > 130 && x < 470 ? `M${x} ${LEFT}V40M${x} 280v20` : `M${x} ${LEFT}V${TILES_TOP}`;
      }),
      '#ffdab8',
      16,
    ),
    box(LEFT, TILES_TOP, WIDTH, FLOOR_TOP - TILES_TOP, 0, mint[0], FLAT),
    streak(
      repeat(
        4,
        (row) =>
          `M${LEFT} ${TILES_TOP + row * 32}h${WIDTH}${repeat(46, (column) => `M${LEFT + column * 48 + (row % 2) * 24} ${TILES_TOP + row * 32}v32`)}`,
      ),
      '#aee0c8',
      2,
    ),
    box(LEFT - 5, TILES_TOP - 5, WIDTH + 10, 9, 0, cream[0], 'stroke-width="2"'),
    floor(),
    box(LEFT - 5, FLOOR_TOP - 13, WIDTH + 10, 13, 0, wood[0], 'stroke-width="2"'),
    streak(PANE, '#4a2c20', 13),
    streak(PANE, cream[0], 8),
    shrunk(mirrored(curtain), 300, 0),
    bunting(),
    slab(LEFT - 5, -46, WIDTH + 10, 30, 0, wood),
  ].join('');
}
