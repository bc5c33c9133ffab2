import { donut, lyingDonut } from '../donut';
import { ball, FINE, form, mirrored, shrunk, slab, tube, twinkle } from '../forms';
import { INK, PAINT, type Paint } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import type { Pose } from './machines';
import { SNORE } from './trinkets';

/** The machines that are sold in one branch only. Like the others, each stands on the origin and fits 96 px. */

const { apricot, blueberry, butter, cherry, chocolate, cream } = PAINT;
const { mint, plum, sky, slate, steel, strawberry, wood } = PAINT;

const MEDIUM = 'stroke-width="2"';

function trawler(pose: Pose, paint: Paint = cherry): string {
  const haul = [
    shrunk(donut({ icing: mint, topping: 'none' }), -7, 22, 0.46),
    shrunk(donut({ icing: chocolate, topping: 'none' }), 7, 21, 0.46),
    shrunk(donut({ topping: 'none' }), 0, 31, 0.52),
    path('M0 0v4M0 4c-26 16-20 39 0 39s26-23 0-39', 'none', MEDIUM),
    path('M0 4q-12 22 0 39q12-17 0-39M-16 22q16 7 32 0', 'none', 'stroke-width="1"'),
  ].join('');
  const boat = [
    tube('M2 -30v-56M2 -52l27-30', wood[1], 3),
    path('M2 -86l27 4', 'none', FINE),
    path(`M1 -90l-15 ${pose ? 2 : 6} 15 5z`, butter[1], FINE),
    shrunk(haul, 29, -81, 1, pose ? 5 : -3),
    slab(-28, -72, 13, 18, 2, butter),
    disc(-27, -79 - pose * 2, 4 + pose, '#fff', FINE),
    slab(-35, -55, 32, 28, 4, cream),
    box(-29, -49, 9, 10, 2, sky[1], FINE) + box(-17, -49, 9, 10, 2, sky[1], FINE),
    box(-39, -60, 40, 7, 3, blueberry[2], MEDIUM),
    form('M-44 -32q50 6 91-6q-3 24-20 35h-60q-10-10-11-29z', paint),
    streak('M-40 -25q45 5 82-5', cream[0], 3.5),
    repeat(3, (port) => disc(port * 18 - 20, -15, 3.4, sky[0], FINE)),
  ].join('');
  const wash = `M-47 -4${repeat(4, () => (pose ? 'q12-9 23.5 0' : 'q12 7 23.5 0'))}q-4 7-14 7h-66q-10 0-14-7z`;
  return shrunk(boat, 0, 0, 1, pose ? -3 : 2) + path(wash, sky[1], `stroke="${sky[0]}" ${MEDIUM}`);
}

function glacier(pose: Pose, paint: Paint = strawberry): string {
  const frozen = (x: number, y: number, icing: Paint) =>
    shrunk(donut({ icing, topping: 'none' }), x, y, 0.48) + disc(x, y, 11, '#e0f3fb60', FLAT);
  const drip = 9 + pose * 4;
  return [
    form('M-46 -2l2-66 12-14 24 2 6 14 22 2 5 16 14 4 4 42q-44 5-89 0z', sky, 7),
    path('M-44 -40l14-8 2 46h-17zM-6 -40l14 4-4 35h-14z', sky[0], FLAT),
    streak('M-30 -48l2 44M8 -36l-3 32M28 -30l2 25', sky[2], 2),
    frozen(-27, -22, chocolate) + frozen(-10, -38, butter) + frozen(12, -16, blueberry),
    form(
      `M-47 -66q0-22 18-22h14q14 0 17 16q24-2 27 18q16 2 16 20q0 ${drip}-6 ${drip}t-6-${drip}q-4-5-8 0q-5 5-8-3q-3-9-8-3q-5 4-7-5q-1-9-7-8q-6 3-9-3q-4-5-6 2q-1 ${22 - drip}-7 ${22 - drip}t-6-${22 - drip}q-10 2-13-12z`,
      paint,
      3,
    ),
    streak('M-35 -76l4-2M-4 -63l3 2M32 -44l3 2', cream[0], 2.6),
    streak('M-19 -78l3 3M12 -58l4-1M-28 -66h4', butter[1], 2.6),
    shrunk(
      slab(-10, -18, 20, 18, 4, sky) + disc(0, -9, 4, 'none', `stroke="${paint[2]}" stroke-width="3.5"`),
      37,
      2,
      1,
      pose ? 8 : -3,
    ),
    twinkle(20, -82, pose ? 9 : 5, '#fff', FINE),
    twinkle(39, -66, pose ? 5 : 8, '#fff', FINE),
  ].join('');
}

function sleeper(pose: Pose, paint: Paint = blueberry): string {
  const eye = box(8, -50, 24, 19, 5, butter[0], MEDIUM) + path('M13 -42q7 7 14 0');
  const body = [
    box(-48, -24, 96, 6, 3, slate[2], MEDIUM),
    slab(-42, -57, 84, 41, 6, paint),
    mirrored(eye + oval(29, -26, 5, 2.6, strawberry[1], FLAT)),
    oval(0, -27, 3.5 + pose, 3 + pose * 1.5, cherry[2], MEDIUM),
    form('M-46 -55q2-13 16-13h60q14 0 16 13z', cream, 3),
    form('M-2 -66q-6-28-24-25q-15 3-17 21q8-10 11 4z', cherry, 3),
    streak('M-28 -77q10-2 19-2M-31 -86l5 3', cream[0], 3),
    box(-36, -69, 38, 7, 3.5, '#fff', MEDIUM) + disc(-43, -68, 5, '#fff', MEDIUM),
  ].join('');
  return [
    shrunk(body, 0, -pose * 1.5),
    mirrored(shrunk(donut({ icing: chocolate }), 24, -11, 0.56, pose * 40)),
    repeat(2 + pose, (index) => shrunk(SNORE, 13 + index * 13, -76 - index * 6, 0.7 + index * 0.15)),
  ].join('');
}

function dragon(pose: Pose, paint: Paint = mint): string {
  const spike = (x: number, y: number, turn: number) =>
    shrunk(path('M-5 0l5-11 5 11z', butter[1], FINE) + path('M-2 -6l2-4 2 4z', '#fff', FLAT), x, y, 1, turn);
  const wing =
    path('M0 0q4-30 34-34q-6 9 1 17q-10-1-10 9q-9-3-12 8z', strawberry[1]) +
    path('M3 -3l31-31M5 -3l20-5', 'none', FINE);
  const head = [
    tube('M6 -13q4-7 10-8M-3 -15q1-6 5-9', cream[0], 3),
    streak('M10 -18l2 2M-1 -20l2 1', cherry[1], 2.4),
    form('M-12 -8q4-9 15-8q14 2 13 16q-1 14-18 14h-15q-10-1-10-11q1-10 15-11z', paint, 3),
    oval(-1, -4, 4.6, 5.4, '#fff', FINE) + disc(-2.4, -3.4, 2.5, INK, FLAT),
    disc(-21, -1, 1.4, INK, FLAT) + oval(7, 5, 4, 2.6, strawberry[1], FLAT),
    path('M-24 7q12 4 23-1', 'none', FINE) + path('M-13 9l2 4 2-4z', '#fff', 'stroke-width="1"'),
  ].join('');
  return [
    path(`M40 ${-34 - pose * 3}l-8 9h16z`, strawberry[1], MEDIUM),
    form(`M14 -2q34 4 29-${24 + pose * 3}h-6q0 ${12 + pose * 3}-20 8z`, paint, 2),
    shrunk(wing, 11, -42, 1, pose ? 14 : -4),
    spike(22, -24, 70) + spike(17, -38, 58),
    form('M-14 -52h20q20 22 19 38q-1 14-26 14t-24-17q0-18 11-35z', paint),
    path('M-13 -46q-9 16-8 29q2 12 13 12t11-12q0-16-7-29z', cream[0], MEDIUM),
    streak('M-16 -34h14M-18 -24h18M-17 -14h17', apricot[0], 2),
    oval(-19, -4, 9, 5, paint[1]) + path('M4 0q-2-7 5-7q-2-15 12-14q10 4 5 21z', paint[1]),
    tube('M8 -35q-4 8-11 6', paint[1], 4),
    shrunk(head, -3, -63 - pose, 1, pose ? 8 : 0),
    // It breathes rings, as a smoker would.
    shrunk(donut({ topping: 'sugar' }), -37, pose ? -82 : -76, pose ? 0.52 : 0.38),
  ].join('');
}

function bouncer(pose: Pose, paint: Paint = apricot): string {
  const hopper = [
    mirrored(tube('M7 -17q1-8 7-12', paint[1], 4) + disc(15, -30, 4.5, butter[1], MEDIUM)),
    mirrored(path('M20 0l12 10-14 3z', plum[1], MEDIUM)),
    ball(0, 0, 23, paint),
    box(-16, -11, 32, 20, 10, '#35285e', MEDIUM),
    mirrored(pose ? streak('M3.5 -1q3-6 7 0', mint[0], 2.4) : oval(7, -2, 2.6, 3.6, mint[0], FLAT)),
    streak('M-3 4q3 2.4 6 0', mint[0], 1.6),
  ].join('');
  const foot = pose ? -26 : -20;
  const coil = pose ? 'l-9-2 18-4-18-4 9-2' : 'l-11-1 22-2-11-2';
  return [
    shrunk(`<g stroke-width="1.5">${lyingDonut({ icing: blueberry })}</g>`, 0, -14, 1.5),
    tube(`M0 ${foot}${coil}`, steel[0], 2),
    oval(0, foot + 1, 9, 3, steel[1], MEDIUM),
    shrunk(hopper, 0, pose ? -61 : -47, 1, pose ? 7 : 0),
    mirrored(pose ? streak('M27 -40v9M35 -50v9', '#fff', 2.5) : twinkle(38, -24, 7, butter[1], FINE)),
  ].join('');
}

export const BRANCH_MACHINE_ART = { trawler, glacier, sleeper, dragon, bouncer };
