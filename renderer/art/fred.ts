import { donut } from './donut';
import { drawing, placed } from './drawing';
import { ball, FINE, form, mirrored, shrunk, tube } from './forms';
import { nightcap } from './nightcap';
import { INK, PAINT, type Paint } from './palette';
import { box, disc, FLAT, oval, path, streak } from './shapes';

export type FredMood = 'tired' | 'happy' | 'surprised' | 'asleep';

const SKIN: Paint = ['#ffe6d0', '#fbcfae', '#eeb08c'];
const NOSE: Paint = ['#ffd9c7', '#f7ab92', '#e68d78'];
const WHITES: Paint = ['#ffffff', '#fffdf7', '#e6dcd6'];
const WHISKERS: Paint = ['#ffffff', '#e4e0e2', '#bdb5bd'];

// The right half of each expression; the left is its mirror image.
const EYES: Record<FredMood, string> = {
  tired: [
    oval(11, -5, 6, 5.5, '#fff', FINE),
    disc(10.5, -3.6, 3, INK, FLAT),
    path('M4.8 -5.5a6.2 6 0 0 1 12.4 1z', SKIN[2], 'stroke-width="1.8"'),
    streak('M9 3.5q5 1 8-2', SKIN[2], 1.8),
  ].join(''),
  happy: path('M6 -3q5-7 11 0'),
  surprised: oval(11, -5, 6, 6.5, '#fff', FINE) + disc(10.5, -5, 2.6, INK, FLAT),
  asleep: path('M6 -4q5 5 11 0') + streak('M9 3q5 1 8-2', SKIN[2], 1.8),
};
/** In place of the tired ones, once he has had his lie-in. */
const RESTED_EYE = oval(11, -5, 5.5, 6, '#fff', FINE) + disc(10.5, -4.5, 3.4, INK, FLAT);
const BROW_HEIGHTS: Record<FredMood, number> = { tired: -15, happy: -15, surprised: -18, asleep: -13 };
const MOUTHS: Record<FredMood, string> = {
  tired: path('M-5 21q5 4 10 0', 'none', 'stroke-width="2"'),
  happy:
    path('M-8 16q0 10 8 10t8-10z', PAINT.cherry[2], 'stroke-width="2"') +
    oval(0, 23, 4, 2, PAINT.strawberry[1], FLAT),
  surprised: oval(0, 21, 4, 5, PAINT.cherry[2], 'stroke-width="2"'),
  asleep: oval(2, 21.5, 2.5, 2.5, PAINT.cherry[2], 'stroke-width="2"'),
};

/** His hat has given up on standing straight, and he keeps a spare donut pinned to it. */
function hat(): string {
  return [
    form('M-21 -28c-15-5-12-24 3-23c3-12 22-13 28-4c13-6 27 4 23 14c6 9-3 17-12 13z', WHITES),
    streak('M-10 -32q-3-5-2-10M3 -33q0-6 3-11M14 -32q3-3 7-5', WHITES[2], 2),
    form('M-23 -31q23-5 46 0l1 11q-24-5-48 0z', WHITES, 3),
    shrunk(donut({ topping: 'none' }), -16, -28, 0.36),
  ].join('');
}

/** Fred's head, with the bridge of his nose on the origin. */
function head(mood: FredMood, isRetired = false): string {
  const eye = isRetired && mood === 'tired' ? RESTED_EYE : EYES[mood];
  return [
    mirrored(path('M22 -20q11 0 9 8q5 4-1 9h-8z', WHISKERS[1]) + disc(28, 2, 6, SKIN[1])),
    form('M-24 -22h48q3 12 4 26q0 26-28 26t-28-26q1-14 4-26z', SKIN),
    mirrored(oval(19.5, 7, 5.5, 4, PAINT.strawberry[1], `${FLAT} opacity=".55"`) + eye),
    MOUTHS[mood],
    mirrored(
      path('M0 8q8-3 14 3q5 4 10 0q0 9-11 9q-9 0-13-6z', WHISKERS[1], 'stroke-width="2"') +
        streak('M7 11q3 1 6 4', '#fff', 2),
    ),
    ball(0, 4, 7, NOSE),
    isRetired ? placed(nightcap(), 0, -3, { scale: 0.45 }) : shrunk(hat(), 0, -1, 1, 4),
    mirrored(shrunk(path('M5 0q1-4 6-3q6 1 9 6q-8-1-15-3z', WHISKERS[1], FINE), 0, BROW_HEIGHTS[mood])),
  ].join('');
}

function neckerchief(): string {
  return [
    path('M-20 22q20 12 40 0l1 7q-21 13-42 0z', PAINT.cherry[1]),
    path('M0 34l-10 10 8 1zM0 34l11 8-7 4z', PAINT.cherry[2], 'stroke-width="2"'),
    disc(0, 34, 3.6, PAINT.cherry[1], 'stroke-width="2"'),
  ].join('');
}

/** A 96 px portrait that still reads at 40. */
export function drawFredFace(mood: FredMood = 'tired', isRetired = false): string {
  return drawing(96, 96, shrunk(neckerchief() + head(mood, isRetired), 47, 56, 0.85));
}

/** What he wears to work. The collar is drawn under his head and the extra over it, both from the bridge of his nose. */
export interface Outfit {
  apron: Paint;
  collar: string;
  extra?: string;
}

/** Fred from hat to shoes, standing on the origin, 195 high. His hands are `reach` below his belt. */
export function fredStanding(mood: FredMood, reach = 0, outfit?: Outfit, isRetired = false): string {
  const { apron, collar, extra = '' } = outfit ?? { apron: PAINT.mint, collar: neckerchief() };
  const arm = [
    tube(`M29 -96q18 12 12 ${28 + reach / 2}`, WHITES[1], 14),
    disc(36, -57 + reach, 8, SKIN[1]),
  ].join('');
  return [
    mirrored(
      box(4, -32, 20, 28, 4, PAINT.blueberry[2]) + path('M3 0v-5q2-7 14-6t14 11z', PAINT.chocolate[1]),
    ),
    form('M-24 -108h48q17 30 14 60q-2 20-38 20t-38-20q-3-30 14-60z', WHITES),
    form('M-17 -90h34l3 18q14 4 16 10q3 26-5 38q-31 8-62 0q-8-12-5-38q2-6 16-10z', apron),
    path('M-17 -90l-3-16M17 -90l3-16'),
    shrunk(donut({ topping: 'none' }), 0, -72, 0.42),
    path('M-13 -54h26q0 17-13 17t-13-17z', apron[0], 'stroke-width="2"'),
    mirrored(arm),
    shrunk(
      collar + head(mood, isRetired) + extra,
      0,
      mood === 'asleep' ? -129 : -132,
      1,
      mood === 'asleep' ? 5 : 0,
    ),
  ].join('');
}
