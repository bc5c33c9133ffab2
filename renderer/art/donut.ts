import { drawing } from './drawing';
import { around, shrunk } from './forms';
import { INK, PAINT, type Paint } from './palette';
import { disc, FLAT, oval, path, repeat, streak } from './shapes';

const SPRINKLES = [PAINT.cream[0], PAINT.butter[1], PAINT.mint[1], PAINT.blueberry[1], PAINT.sky[1]];
/** Successive points this far round a circle never bunch up. */
const GOLDEN_TURN = 0.381966;

export interface DonutStyle {
  icing?: Paint;
  dough?: Paint;
  topping?: 'sprinkles' | 'drizzle' | 'sugar' | 'none';
}

function sprinkleColour(index: number): string {
  return SPRINKLES[index % SPRINKLES.length] ?? INK;
}

function circle(radius: number, y = 0): string {
  return `M${-radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0z`;
}

/** A smooth closed line that swings out to each of `radii` in turn. */
function wavy(radii: number[]): string {
  const points = radii.map((radius, index) => around(index / radii.length, radius));
  const curves = points.map(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    return { control: `${x} ${y}`, end: `${((x + nextX) / 2).toFixed(1)} ${((y + nextY) / 2).toFixed(1)}` };
  });
  return `M${curves.at(-1)?.end}${curves.map(({ control, end }) => `Q${control} ${end}`).join('')}z`;
}

function ring(outline: string, fill: string, extra = ''): string {
  return path(outline, fill, `fill-rule="evenodd" ${extra}`);
}

const TOPPINGS = {
  sprinkles: repeat(8, (index) =>
    shrunk(
      streak('M-1.5 0h3', sprinkleColour(index), 2.2),
      ...around(index / 8 - 0.05, index % 2 ? 11 : 12.5),
      1,
      index * 110,
    ),
  ),
  drizzle: streak('M-13 3l4-12M-9 10l2-5M-3 -8l2-6M-1 14l2-5M5 -7l2-5M7 11l6-16', PAINT.cream[0], 1.8),
  sugar: repeat(16, (index) => disc(...around(index * GOLDEN_TURN, 9 + (index % 3) * 2.4), 1, '#fff', FLAT)),
  none: '',
};

/** A donut from above, centred on the origin, 40 across. */
export function donut({
  icing = PAINT.strawberry,
  dough = PAINT.dough,
  topping = 'sprinkles',
}: DonutStyle = {}): string {
  const edge = wavy(Array.from({ length: 16 }, (_, index) => (index % 2 ? 14.6 : 18.4)));
  return [
    ring(circle(20) + circle(5.5), dough[2], FLAT),
    ring(circle(18.5, -1) + circle(5.5), dough[1], FLAT),
    ring(edge + circle(6), icing[1], `stroke="${icing[2]}" stroke-width="1.4"`),
    streak('M-12 -4a12.5 12.5 0 0 1 8-8', icing[0], 3),
    TOPPINGS[topping],
    path(circle(20) + circle(5.5)),
  ].join('');
}

/** A donut lying on a surface, its middle on the origin, 40 across and 24 high. */
export function lyingDonut({
  icing = PAINT.strawberry,
  dough = PAINT.dough,
  topping = 'sprinkles',
}: DonutStyle = {}): string {
  const body = 'M-20 0c0-16 40-16 40 0c0 16-40 16-40 0z';
  return [
    path(body, dough[1], FLAT),
    path('M-20 0c0-16 40-16 40 0q-2 5-6 3q-4 6-9 2q-5 5-10 0q-5 3-9-2q-4 2-6-3z', icing[1], FLAT),
    streak('M-14 -4q2-3 6-4', icing[0], 2.4),
    oval(0, -4, 5.5, 2.6, dough[2], 'stroke-width="2"'),
    topping === 'none' ? '' : streak('M10 -6l3 1M-10 0l3 1M6 1l3-1', PAINT.cream[0], 2),
    path(body),
  ].join('');
}

/** A 48 px donut for counters and prices. It reads well down to 16 px. */
export function drawDonutIcon(style?: DonutStyle): string {
  return drawing(48, 48, shrunk(donut(style), 24, 24, 1.12));
}

// How far the big donut's icing runs, clockwise from the top: it drips furthest at the front.
const DRIPS = [
  150, 150, 150, 150, 148, 140, 130, 126, 138, 138, 120, 116, 134, 138, 122, 108, 112, 138, 141, 116, 108,
  124, 130, 118, 104, 110, 139, 141, 114, 110, 130, 134, 118, 116, 136, 139, 126, 128, 142, 150, 150, 150,
  150, 150,
];

function bigSprinkles(): string {
  return repeat(42, (index) => {
    const [x, y] = around(index * GOLDEN_TURN, Math.sqrt(3300 + index * 175));
    const turn = (index * index * 53) % 180;
    const stick = (colour: string) => streak('M-5.5 0h11', colour, 7);
    return [
      shrunk(stick('#8a204838'), x + 1.2, y - 6.5, 1, turn),
      shrunk(stick(sprinkleColour(index)) + streak('M-5 -1.2h5', '#fffa', 1.8), x, y - 9, 1, turn),
    ].join('');
  });
}

/** The donut the player clicks, 300 px across. */
export function drawBigDonut(icing: Paint = PAINT.strawberry): string {
  const { dough } = PAINT;
  const body = circle(143) + circle(34, -2);
  const glaze = wavy(DRIPS) + circle(41, -1);
  const shading = (id: string, [light, base, shade]: Paint) => `
    <radialGradient id="${id}" gradientUnits="userSpaceOnUse" cx="-8" cy="-12" r="156">
      <stop offset=".2" stop-color="${shade}"/><stop offset=".42" stop-color="${base}"/>
      <stop offset=".56" stop-color="${light}"/><stop offset=".76" stop-color="${base}"/><stop offset=".96" stop-color="${shade}"/>
    </radialGradient>`;
  const shapes = [
    shading('dough', dough),
    shading('icing', icing),
    `<clipPath id="body">${path(body, 'none', 'clip-rule="evenodd"')}</clipPath>`,
    ring(body, 'url(#dough)', FLAT),
    '<g clip-path="url(#body)">',
    ring(glaze, '#9c633a66', `${FLAT} transform="translate(2 0)"`),
    shrunk(ring(glaze, 'url(#icing)', 'stroke-width="3"'), 0, -7),
    '</g>',
    streak('M-116 -42A122 122 0 0 1 -58 -111', '#fffc', 13),
    streak('M-39 -119l7-2M-121 -22v1', '#fffc', 11),
    streak('M57 12A60 60 0 0 1 22 49', '#fff9', 7),
    bigSprinkles(),
    path(body, 'none', 'stroke-width="5"'),
  ];
  return drawing(300, 300, shrunk(shapes.join(''), 150, 150));
}
