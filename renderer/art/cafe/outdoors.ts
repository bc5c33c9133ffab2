import { around, ball, FINE, form, mirrored, shrunk, slab, tube } from '../forms';
import { INK, PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import type { Trappings } from './trappings';

/** What is seen through glass. The origin is the bottom middle of the pane. */

const { apricot, butter, cherry, cream, dough, leaf, mint, sky, slate, steel, wood } = PAINT;

const cloud = (colour: string) => oval(0, 4, 13, 5, colour, FLAT) + disc(0, 0, 6, colour, FLAT);
const sun =
  repeat(10, (ray) =>
    streak(`M${around(ray / 10, 18).join(' ')}L${around(ray / 10, 25).join(' ')}`, '#fff', 3),
  ) +
  disc(0, 0, 14, apricot[1], FLAT) +
  disc(-2, -2, 10, butter[1], FLAT);

const SKIES = {
  fine: { air: sky[1], trees: leaf[1], overhead: cloud('#fff') },
  rain: {
    air: '#8fa3bd',
    trees: '#5f8f6b',
    overhead:
      shrunk(cloud(slate[1]), 4, -6, 1.7) +
      shrunk(cloud(slate[0]), 34, -2, 1.5) +
      repeat(14, (drop) =>
        streak(`M${((drop * 23) % 76) - 14} ${10 + ((drop * 17) % 52)}l-3 8`, sky[0], 1.8),
      ),
  },
  heat: { air: butter[0], trees: dough[2], overhead: shrunk(sun, 16, 6) },
};

export function outdoors(
  [width, height, radius]: [number, number, number],
  weather: Trappings['weather'],
  passing = '',
): string {
  const { air, trees, overhead } = SKIES[weather ?? 'fine'];
  const half = width / 2;
  const pane = (fill: string, extra = '') => box(-half, -height, width, height, radius, fill, extra);
  return [
    `<clipPath id="pane-${width}">${pane('#fff')}</clipPath><g clip-path="url(#pane-${width})">`,
    pane(air, FLAT),
    shrunk(overhead, -half + 22, 20 - height),
    path(`M${-half} 0v-18q${half / 2} -20 ${half} -4q${half / 2} -22 ${half} -6v28z`, trees, FLAT),
    passing,
    `</g>${pane('none')}`,
  ].join('');
}

export const coach = [
  slab(-40, -62, 92, 50, 10, cherry),
  box(-39, -31, 90, 7, 0, cream[0], FLAT),
  repeat(4, (seat) =>
    shrunk(box(-8, -9, 16, 18, 3, sky[0], FINE) + disc(0, 3, 4.5, dough[1], FINE), seat * 20 - 26, -46),
  ),
  mirrored(disc(21, -12, 9, slate[2]) + disc(21, -12, 3.5, steel[1], FLAT)),
  disc(-37, -21, 3, butter[1], FINE),
  slab(-20, -71, 20, 9, 2, wood) + slab(2, -69, 16, 7, 2, mint),
].join('');

const crescent = path('M0 -11a11 11 0 1 0 10 16a10 10 0 0 1-10-16z', butter[0], FINE);

/** An owl who has come early, and the moon that she is waiting for. */
export const owl = [
  shrunk(crescent, -14, -76),
  tube('M46 -50l-40 3', wood[2], 2),
  shrunk(
    form('M-10 -26l5 4h10l5-4q5 24-10 26q-15-2-10-26z', wood, 2) +
      mirrored(disc(4.5, -16, 4.5, cream[0], FINE) + disc(4.5, -16, 1.8, INK, FLAT)) +
      path('M-2 -12h4l-2 4z', butter[1], FINE),
    16,
    -50,
  ),
].join('');

/** A crossing patrol's sign. */
export const lollipop = shrunk(
  tube('M0 -14v50', cream[0], 2.5) +
    ball(0, -24, 14, cherry) +
    disc(0, -24, 9, butter[1], FLAT) +
    streak('M-6 -24h12', INK, 3),
  -18,
  -22,
);
