import { donut, lyingDonut } from '../../donut';
import { ball, FINE, form, mirrored, shrunk, slab, tube } from '../../forms';
import type { Pose } from '../../kitchen/machines';
import { INK, PAINT, type Paint } from '../../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../../shapes';
import { CLOCK_FACE } from '../../kitchen/furnishings';
import { MEDIUM } from '../kit';
import { GLOW, HULL } from './room';

const { apricot, blueberry, butter, cherry, chocolate, dough, leaf, mint, plum, sky, slate, steel } = PAINT;
const { strawberry } = PAINT;

function ration(paint: Paint): string {
  return (
    form('M-11 -36h22l-4 28h-14z', HULL, 2) +
    path('M-10 -28h20l-2 12h-16z', paint[1], FINE) +
    box(-6, -8, 12, 8, 2, paint[2], MEDIUM)
  );
}

function sprout(): string {
  return path('M0 0v-10', 'none', MEDIUM) + mirrored(path('M0 -8q0-10 9-10q1 10-9 10z', leaf[1], FINE));
}

function belljar(inside: string): string {
  return path('M-14 -6v-16c0-20 28-20 28 0v16z', '#e0f3fbcc') + inside + slab(-16, -7, 32, 7, 3, steel);
}

// prettier-ignore
export const STORES = [
  ration(strawberry),
  belljar(shrunk(sprout(), 0, -7)),
  form('M-16 0l-2-14 9-12 16 1 11 12-3 13z', butter, 3) + disc(-5, -14, 4, butter[2], FINE) + disc(7, -7, 3, butter[2], FINE),
  mirrored(path('M7 -14l8 14-9-3z', cherry[1], MEDIUM)) + form('M-7 -3q-9-24 7-38q16 14 7 38z', HULL, 3) + disc(0, -22, 4, sky[2], FINE),
  ration(mint),
  mirrored(path('M5 -22l5-11', 'none', MEDIUM) + disc(10, -34, 3, strawberry[1], FINE)) + form('M-14 0c-4-34 32-34 28 0z', leaf, 3) + disc(0, -15, 5.5, '#fff', FINE) + disc(1, -15, 2.2, INK, FLAT),
  path('M-12 0l-5-18 7-6 5 8 5-22 8 18 8-5-3 25z', plum[1]) + streak('M0 -30v26M-10 -17l3 13', plum[0], 2),
  belljar(shrunk(donut({ topping: 'none' }), 0, -20, 0.46)),
  ration(chocolate),
  ball(0, -18, 17, HULL) + box(-11, -26, 22, 15, 7, '#35285e', MEDIUM) + streak('M-6 -21h5', sky[1], 2) + box(-11, -5, 22, 5, 2, apricot[1], MEDIUM),
  slab(-13, -28, 26, 28, 6, blueberry) + box(-13, -19, 26, 8, 0, GLOW, FINE),
];

/** It keeps the time at home, and has a moon of its own. */
export function clock(pose: Pose): string {
  return (
    disc(0, 0, 30, 'none', `stroke="${steel[2]}" ${FINE} stroke-dasharray="2 5"`) +
    ball(0, 0, 23, apricot) +
    CLOCK_FACE +
    shrunk(ball(0, -30, 5, steel), 0, 0, 1, 40 + pose * 14)
  );
}

/** It hovers, and what is on it does too. */
export function table(): string {
  return [
    mirrored(
      path('M50 -34h22l9 30h-40z', GLOW, `${FLAT} opacity=".45"`) +
        slab(48, -40, 26, 11, 4, slate) +
        streak('M51 -20h20M48 -11h26', '#fff', 2),
    ),
    path('M-80 -52l9-20h142l9 20z', sky[0]),
    form('M-86 -54h172q0 20-22 20h-128q-22 0-22-20z', HULL, 3),
    streak('M-70 -45h40M30 -45h40', apricot[1], 4),
    [cherry, butter, mint].map((paint, index) => disc(index * 13 - 13, -44, 3.4, paint[1], FINE)).join(''),
    oval(0, -62, 40, 6, '#fff', FLAT),
    shrunk(ration(dough), -60, -58, 0.8),
    oval(60, -61, 11, 2.6, '#4a2c202e', FLAT) +
      shrunk(lyingDonut(), 60, -78, 0.62, -14) +
      shrunk(lyingDonut({ icing: blueberry }), 70, -100, 0.56, 20),
  ].join('');
}

export function tanks(): string {
  const tank = (paint: Paint) =>
    box(-5, -72, 10, 10, 2, steel[2], MEDIUM) +
    tube('M-8 -74h16', cherry[1], 2.5) +
    slab(-16, -64, 32, 64, 14, paint) +
    box(-16, -42, 32, 16, 0, HULL[0], MEDIUM) +
    disc(0, -34, 4, 'none', `stroke="${strawberry[2]}" stroke-width="3"`);
  return (
    groundShadow(0, 0, 60) +
    shrunk(tank(mint), 34, -6, 0.9) +
    shrunk(tank(butter), -36, -4, 0.9) +
    shrunk(tank(sky), 0, 3, 1.05)
  );
}

/** The delivery van. */
export function rover(): string {
  return [
    groundShadow(0, 0, 62),
    path('M34 -34v-28', 'none', MEDIUM) +
      shrunk(
        path('M-15 0a15 11 0 0 0 30 0z', HULL[0], MEDIUM) +
          path('M0 0v-8', 'none', MEDIUM) +
          disc(0, -9, 2.5, cherry[1], FINE),
        32,
        -69,
        1,
        -30,
      ),
    path('M-42 -36c0-34 44-34 44 0z', '#e0f3fbcc') + streak('M-33 -44q3-9 11-11', '#fff', 2.5),
    slab(6, -52, 22, 16, 2, strawberry),
    slab(-52, -38, 104, 22, 9, HULL) +
      streak('M-38 -28h70', apricot[1], 4) +
      disc(-48, -28, 4, butter[0], FINE),
    repeat(3, (wheel) =>
      shrunk(donut({ icing: slate, dough: steel, topping: 'none' }), wheel * 34 - 34, -13, 0.68),
    ),
  ].join('');
}

/** Next year’s flour. */
export function planter(): string {
  return (
    groundShadow(0, 0, 40) +
    path('M-32 -22v-22c0-36 64-36 64 0v22z', '#e0f3fbbb') +
    repeat(3, (index) => shrunk(sprout(), index * 18 - 18, -22, index % 2 ? 1.7 : 1.1)) +
    slab(-36, -24, 72, 24, 7, HULL) +
    streak('M-22 -12h44', GLOW, 4)
  );
}
