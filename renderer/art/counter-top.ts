import { lyingDonut } from './donut';
import { drawing } from './drawing';
import { FINE, shrunk, slab, twinkle } from './forms';
import { fredStanding, type FredMood } from './fred';
import { cat, rollingPin } from './kitchen/furnishings';
import type { Pose } from './kitchen/machines';
import { PAINT } from './palette';
import { box, disc, FLAT, oval, path, repeat, streak } from './shapes';

/** The whole counter-top, in the pixels of its window. */
export const STRIP = { width: 360, height: 130 };

const { blueberry, butter, cherry, chocolate, cream, dough, mint, strawberry, wood } = PAINT;
const OUTLINE = 'stroke-width="2"';
const TILES_TOP = 66;
const WORKTOP = 90;
const EDGE = 97;

const LIGHTS = {
  day: { wall: '#ffe6c9', stripe: '#ffdab8', tile: mint[0], grout: '#aee0c8', lamp: '#fff6c850' },
  night: { wall: '#4b3560', stripe: '#543c6b', tile: '#4f6f78', grout: '#425f6a', lamp: '#ffc86a22' },
};
export type Light = keyof typeof LIGHTS;

function wall(light: Light): string {
  const { wall: paper, stripe, tile, grout, lamp } = LIGHTS[light];
  const joints = repeat(2, (row) => {
    const y = TILES_TOP + row * 13;
    return `M0 ${y}h360${repeat(16, (column) => `M${column * 24 + row * 12} ${y}v13`)}`;
  });
  return [
    box(0, 0, 360, TILES_TOP, 0, paper, FLAT),
    repeat(18, (index) => box(index * 20 + 6, 0, 8, TILES_TOP, 0, stripe, FLAT)),
    box(0, TILES_TOP, 360, WORKTOP - TILES_TOP, 0, tile, FLAT),
    streak(joints, grout, 1.2),
    box(-4, TILES_TOP - 3, 368, 4, 0, light === 'day' ? cream[0] : '#b9a3b4', FINE),
    repeat(3, (ring) => disc(290, 58, 62 - ring * 13, lamp, FLAT)),
    light === 'night' ? twinkle(256, 27, 3, butter[0]) + twinkle(324, 36, 2.5, butter[0]) : '',
  ].join('');
}

function awning(): string {
  const flap = (index: number) => `M${index * 20} -2v7a10 7 0 0 0 20 0v-7z`;
  return [
    shrunk(path(repeat(18, flap), '#4a2c2026', FLAT), 0, 3),
    repeat(18, (index) => path(flap(index), index % 2 ? cream[1] : strawberry[1], FLAT)),
    path(`M0 5${'a10 7 0 0 0 20 0'.repeat(18)}`, 'none', OUTLINE),
  ].join('');
}

/** A glass front with the day's donuts behind it. The sign hangs over it when there is something to say. */
function showcase(): string {
  const icings = [strawberry, chocolate, mint, butter, blueberry, cream, cherry];
  const pane = (index: number) =>
    [
      box(0, 0, 110, 20, 5, '#fff1d0', FINE),
      repeat(4, (place) =>
        shrunk(lyingDonut({ icing: icings[(index * 4 + place) % 7] ?? cream }), 17.5 + place * 25, 11, 0.55),
      ),
      streak('M9 14l7-10M15 15l7-11', '#ffffffa0', 2),
    ].join('');
  return [
    box(-4, EDGE, 368, 40, 0, wood[1], FLAT),
    box(0, EDGE + 4, 360, 3, 0, wood[2], FLAT),
    repeat(3, (index) => shrunk(pane(index), 9 + index * 116, 105)),
  ].join('');
}

/** All that stands still. */
export function drawStrip(light: Light): string {
  return drawing(
    STRIP.width,
    STRIP.height,
    wall(light),
    awning(),
    showcase(),
    box(-4, WORKTOP, 368, EDGE - WORKTOP + 1, 0, dough[0], OUTLINE),
    box(-4, EDGE, 368, 4, 0, wood[0], OUTLINE),
    oval(49, 93, 36, 4, cream[0], FINE),
  );
}

/** Fred rolling dough behind the counter, and the cat on it, to lay over the strip. */
export function drawStripLife(
  { mood, isRetired }: { mood: FredMood; isRetired: boolean },
  pose: Pose,
): string {
  const reach = pose * 4;
  const donuts = [chocolate, strawberry].map((icing, index) =>
    shrunk(lyingDonut({ icing }), 339, 89 - index * 7, 0.55),
  );
  return drawing(
    STRIP.width,
    STRIP.height,
    `<clipPath id="behind">${box(0, 0, 360, WORKTOP - 1, 0, 'none')}</clipPath>`,
    `<g clip-path="url(#behind)" stroke-width="3">${shrunk(fredStanding(mood, reach - 12, undefined, isRetired), 290, 121, 0.56)}</g>`,
    oval(290, 93, 23, 3, '#fff', FLAT),
    shrunk(slab(-26, -6, 52, 11, 5.5, dough), 290, 92, 0.56 + pose * 0.05),
    `<g stroke-width="3">${shrunk(rollingPin(), 290, 85 + reach * 0.56, 0.56)}</g>`,
    `<g stroke-width="3">${shrunk(cat(pose), 130, 95, 0.62)}</g>`,
    ...donuts,
  );
}
