import { lyingDonut } from '../../donut';
import { ball, FINE, form, mirrored, shrunk, slab, tube } from '../../forms';
import type { Pose } from '../../kitchen/machines';
import { PAINT, type Paint } from '../../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../../shapes';
import { CLOCK_FACE } from '../../kitchen/furnishings';
import { MEDIUM } from '../kit';
import { MAHOGANY, VELVET } from './room';

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, mint, plum, sky, slate, steel } = PAINT;
const { strawberry, wood } = PAINT;

function suitcase(paint: Paint, width = 38, height = 25): string {
  const strap = box(width / 2 - 11, -height, 5, height, 0, chocolate[0], FINE);
  return (
    path(`M-6 ${-height}v-5h12v5`) +
    slab(-width / 2, -height, width, height, 4, paint) +
    mirrored(strap) +
    disc(0, -height / 2, 3.5, cream[0], FLAT)
  );
}

function hatbox(paint: Paint): string {
  return (
    slab(-15, -22, 30, 22, 3, cream) +
    streak('M-8 -19v16M0 -19v16M8 -19v16', paint[1], 3.5) +
    box(-17, -28, 34, 8, 3, paint[1])
  );
}

function teacup(): string {
  return (
    path('M8 -12c8-1 7 8-1 7', 'none', MEDIUM) +
    path('M-9 -14h18q0 12-9 12t-9-12z', cream[0], MEDIUM) +
    box(-13, -3, 26, 3.5, 2, sky[1], FINE)
  );
}

// prettier-ignore
export const LUGGAGE = [
  suitcase(apricot),
  hatbox(strawberry),
  path('M-8 -24c0-14 16-14 16 0') + form('M-13 -25h26q8 12 5 25h-36q-3-13 5-25z', plum, 3) + disc(0, -22, 3, butter[1], FINE) + disc(-6, -10, 3, plum[0], FLAT) + disc(6, -10, 3, plum[0], FLAT),
  form('M-12 -8v-22h24v22z', slate, 3) + box(-12, -14, 24, 6, 0, cherry[1], FINE) + box(-19, -8, 38, 7, 3.5, slate[1]),
  suitcase(mint),
  path('M-13 -4v-18c0-18 26-18 26 0v18z', '#fff8') + oval(0, -14, 6, 5, butter[1], FINE) + path('M-5 -4v-30M5 -4v-30M0 -36v-5', 'none', FINE) + box(-15, -5, 30, 5, 2, butter[2], MEDIUM),
  slab(-18, -17, 36, 17, 8, cherry) + streak('M-14 -9h28', butter[1], 2) + mirrored(box(6, -18, 4, 18, 1, chocolate[0], FINE)),
  slab(-15, -24, 30, 24, 2, dough) + path('M0 -24v24M-15 -12h30M0 -24l-6-6M0 -24l6-6', 'none', FINE),
  hatbox(blueberry),
  path('M-6 -30c0-11 12-11 12 0') + slab(-11, -30, 22, 30, 5, slate) + disc(0, -16, 7, mint[1], MEDIUM),
  suitcase(sky, 30, 32),
];

/** The guard's watch, on its chain. */
export function clock(pose: Pose): string {
  const watch =
    disc(0, 0, 5, 'none') +
    box(-4, 4, 8, 6, 2, butter[1], MEDIUM) +
    shrunk(ball(0, 0, 23, butter) + CLOCK_FACE, 0, 32);
  return shrunk(watch, 0, -32, 1, pose ? 3 : -3);
}

/** A trolley, laid for dinner. */
export function table(): string {
  const dome =
    ball(0, -22, 3.5, butter) +
    form('M-17 -3c0-24 34-24 34 0z', steel, 3) +
    box(-20, -4, 40, 4, 2, steel[0], MEDIUM);
  return [
    groundShadow(0, -2, 92),
    mirrored(
      tube('M66 -44v34', butter[1], 4) + disc(66, -7, 8, slate[1]) + disc(66, -7, 2.5, butter[1], FLAT),
    ),
    tube('M80 -56q13 0 13-16', butter[1], 3),
    path('M-80 -52l9-20h142l9 20z', '#fff'),
    form(`M-80 -53h160l2 22${repeat(8, () => 'q-10.25 10-20.5 0')}z`, ['#fff', cream[0], '#e3dcec'], 3),
    streak('M-76 -37h152', VELVET[1], 2.5),
    oval(0, -62, 40, 6, dough[0], FLAT),
    shrunk(dome, -57, -58, 0.9),
    shrunk(teacup(), 58, -58) + shrunk(lyingDonut(), 57, -76, 0.5),
  ].join('');
}

export function trunks(): string {
  return (
    groundShadow(0, 0, 62) +
    suitcase(blueberry, 96, 38) +
    shrunk(suitcase(apricot, 66, 26), -8, -38) +
    shrunk(hatbox(cherry), -6, -64, 0.9) +
    shrunk(box(-8, -5, 16, 10, 1, butter[0], FINE), 20, -20, 1, -12) +
    disc(-20, -14, 6, strawberry[1], FINE)
  );
}

export function teaUrn(): string {
  return [
    groundShadow(0, 0, 46),
    slab(-38, -34, 76, 34, 3, MAHOGANY) + box(-30, -27, 60, 19, 3, 'none', `stroke="${butter[1]}" ${FINE}`),
    shrunk(
      mirrored(path('M14 -40q12 0 6 14')) +
        box(-9, -7, 18, 7, 2, butter[2]) +
        form('M-13 -46h26q8 30-6 40h-14q-14-10-6-40z', butter) +
        path('M-11 -46q11-12 22 0z', butter[0]) +
        tube('M12 -16h9v4', butter[2], 2),
      -13,
      -34,
    ),
    shrunk(teacup(), 22, -34),
  ].join('');
}

/** An upper berth, with somebody in it. */
export function berth(): string {
  const bunk = [
    slab(-66, -66, 132, 66, 8, MAHOGANY),
    box(-58, -58, 116, 54, 6, '#4a3468'),
    oval(-26, -18, 18, 10, cream[0], MEDIUM),
    disc(-22, -25, 10, '#fbcfae', MEDIUM) +
      path('M-33 -26q0-16 20-8q-6-14-26-6z', sky[1], MEDIUM) +
      path('M-22 -24q2 3 5 0', 'none', FINE),
    form('M-57 -2v-10h38q4-16 30-16t46 12v14z', blueberry),
    streak('M-2 -22v16M14 -24v18M32 -20v14', blueberry[0], 3),
    mirrored(
      form('M59 -59h-26q2 26 18 36l-2 21h10z', strawberry, 3) + box(47, -27, 14, 5, 2, butter[1], FINE),
    ),
    slab(-68, -5, 136, 8, 3, wood),
  ];
  return shrunk(bunk.join(''), 0, -72);
}

export function drawers(): string {
  const drawer = (y: number) =>
    box(4, y, 52, 23, 3, MAHOGANY[0], MEDIUM) + disc(30, y + 11, 3, butter[1], FINE);
  return slab(-64, -72, 128, 72, 3, MAHOGANY) + mirrored(drawer(-61) + drawer(-32));
}
