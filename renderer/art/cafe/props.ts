import { ball, FINE, form, mirrored, scallopOutline, shrunk, slab, tube, twinkle } from '../forms';
import { INK, PAINT, SHADOW, type Paint } from '../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../shapes';

/** What a twist or an event brings into the room, each standing on the origin. */

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, leaf, mint, plum } = PAINT;
const { sky, slate, steel, strawberry, wood } = PAINT;
const THIN = 'stroke-width="2"';

const suitcase = (paint: Paint, width: number) =>
  path('M-7 -22v-5h14v5') +
  slab(-width / 2, -22, width, 22, 4, paint) +
  mirrored(streak(`M${width / 2 - 9} -21v20`, chocolate[1], 3)) +
  disc(2, -11, 4, cream[0], FLAT);
export const luggage =
  groundShadow(3, 0, 30) + suitcase(wood, 52) + shrunk(suitcase(mint, 40), -2, -22, 1, -4);

export const beanSack = [
  groundShadow(3, 0, 26),
  form('M-19 -40h38q8 22 3 36q-2 5-22 5t-22-5q-5-14 3-36z', [dough[0], dough[2], wood[1]]),
  oval(0, -40, 20, 7, chocolate[2]),
  repeat(5, (bean) => oval(bean * 6 - 12, -42 + (bean % 2) * 3, 3, 2, chocolate[0], FLAT)),
  shrunk(oval(0, 0, 6.5, 9, chocolate[1], FLAT) + streak('M0 -8q-3 8 0 16', dough[1], 1.5), 0, -17, 1, 24),
].join('');

export const batterBowl = [
  groundShadow(3, 0, 26),
  mirrored(tube('M13 -18l4 17', wood[2], 3)) + slab(-21, -23, 42, 7, 3, wood),
  tube('M4 -42l14-18', wood[0], 2.5),
  form('M-22 -44h44q-2 21-22 21t-22-21z', blueberry),
  oval(0, -44, 22, 5, butter[0]) + path('M-12 -41v7q3 4 6 0v-6z', butter[0], FINE),
].join('');

export const saucerStack =
  groundShadow(3, 0, 24) +
  repeat(9, (saucer) =>
    oval(Math.round(Math.sin(saucer) * 4), -5 - saucer * 6, 19, 5.5, saucer % 2 ? sky[1] : cream[0], THIN),
  );

export const megaphone = [
  groundShadow(3, 0, 18) + tube('M0 -36v34M-12 -1h24', slate[1], 3),
  shrunk(
    form('M16 -5v10l-32 11v-32z', cherry, 3) +
      oval(-16, 0, 6, 16, cream[0]) +
      box(14, -6, 8, 12, 2, steel[1], THIN),
    0,
    -44,
  ),
].join('');

export const umbrellaStand = [
  groundShadow(3, 0, 22),
  [cherry, butter, blueberry]
    .map((paint, index) =>
      shrunk(
        tube('M0 -36v-12q0-6 6-5', wood[1], 1.5) + path('M-7 -40h14l-7 36z', paint[1], THIN),
        index * 6 - 6,
        -8,
        1,
        index * 16 - 16,
      ),
    )
    .join(''),
  form('M-15 -28h30l-2 28h-26z', mint, 3),
].join('');

export const umbrella = [
  tube('M0 -14v62q0 6-6 5', wood[2], 1.5),
  form('M-38 6c0-40 76-40 76 0q-9-8-19 0q-9-8-19 0q-10-8-19 0q-10-8-19 0z', butter),
  mirrored(path('M0 -24q16 8 19 29', 'none', FINE)) + path('M0 -30v35', 'none', FINE),
].join('');

export const fan = [
  groundShadow(3, 0, 22) + tube('M0 -30v26', mint[2], 4) + slab(-16, -7, 32, 7, 3, mint),
  disc(0, -42, 21, sky[0]),
  repeat(4, (blade) =>
    shrunk(path('M0 0q-12-10-2-17q10 2 2 17z', mint[1], FINE), 0, -42, 1, blade * 90 + 20),
  ),
  ball(0, -42, 4.5, butter),
  streak('M20 -50q8-5 16 0M22 -40q8-5 16 0', strawberry[0], 3),
].join('');

export const presents = [
  groundShadow(3, 0, 30),
  slab(-24, -26, 48, 26, 3, blueberry) + box(-4, -26, 8, 26, 0, butter[1], FINE),
  slab(-15, -46, 30, 20, 3, mint) + box(-3, -46, 6, 20, 0, cherry[1], FINE),
  mirrored(path('M0 -46q14 0 11-10q-9-2-11 10z', cherry[1], THIN)),
].join('');

const balloon = (paint: Paint, x: number, y: number) =>
  path(`M0 0Q${x / 3} ${y / 2} ${x} ${y + 14}`, 'none', FINE) +
  shrunk(form('M0 15c-20-8-15-30 0-30s20 22 0 30z', paint, 3), x, y);
export const balloons = balloon(blueberry, -16, -58) + balloon(butter, 6, -68) + balloon(cherry, -2, -44);

export const notebook = [
  shrunk(
    box(-13, -30, 26, 30, 3, cream[0]) +
      streak('M-7 -20h14M-7 -14h14M-7 -8h8', slate[0], 1.8) +
      repeat(4, (ring) => path(`M${ring * 6 - 9} -33v6`, 'none', FINE)),
    0,
    0,
    1,
    -10,
  ),
  tube('M6 -10l12-22', cherry[1], 2),
].join('');

export const satchel =
  path('M-10 -20q10-16 20 0') +
  slab(-15, -21, 30, 21, 4, wood) +
  path('M-15 -12h30', 'none', FINE) +
  mirrored(box(5, -14, 5, 6, 1, butter[1], FINE));

const parcel = (width: number, height: number) =>
  slab(-width / 2, -height, width, height, 3, [dough[0], dough[2], wood[1]]) +
  box(-4, -height, 8, height, 0, cream[1], FINE);
export const sackBarrow = [
  groundShadow(3, 0, 28) + tube('M20 -62h-6l-2 58h-34', cherry[1], 3),
  shrunk(parcel(32, 22), -7, -7) + shrunk(parcel(26, 18), -5, -29),
  disc(15, -7, 8, slate[2]) + disc(15, -7, 3, steel[1], FLAT),
].join('');

const slattedCrate = (filling: Paint) =>
  repeat(3, (index) => ball(index * 17 - 17, -40, 10, filling)) +
  slab(-30, -38, 60, 38, 3, dough) +
  streak('M-28 -25h56M-28 -13h56', dough[2], 2) +
  tube('M-25 -33l50 28', dough[0], 3);
/** About the middle of its footprint. */
export const deliveryCrates =
  oval(4, 22, 66, 16, SHADOW, FLAT) +
  shrunk(parcel(52, 40), 4, -2) +
  shrunk(slattedCrate(leaf), -31, 24) +
  shrunk(slattedCrate(apricot), 32, 28);

export const smilingLamp = [
  groundShadow(3, 0, 20) + tube('M0 -26v24M-11 -1h22', slate[2], 3),
  disc(0, -42, 30, '#fff3b066', FLAT),
  path(scallopOutline(10, 17), strawberry[1], `${THIN} transform="translate(0 -42)"`),
  disc(0, -42, 13, butter[1], FINE) +
    mirrored(disc(4.5, -45, 1.8, INK, FLAT)) +
    path('M-7 -40q7 9 14 0', 'none', THIN),
].join('');

/** For what Fred drops. */
export const mopAndBucket = [
  groundShadow(3, 0, 26) + tube('M6 -24l16-38', wood[0], 3),
  form('M-19 -28h38l-4 28h-30z', cherry, 3) + oval(0, -28, 19, 5, sky[1]),
  repeat(4, (strand) => tube(`M6 -32q${strand * 7 - 12} 0 ${strand * 8 - 14} 14`, cream[0], 2.5)),
].join('');

export const mirrorBall = [
  path('M0 -60v42'),
  ball(0, 0, 18, steel),
  streak('M-17 -6h34M-17 6h34M0 -17v34M-8 -15q-6 15 0 30M8 -15q6 15 0 30', steel[2], 1.5),
  twinkle(-8, -8, 9) + twinkle(19, 12, 6),
].join('');

export const armchair = [
  oval(5, 14, 64, 22, SHADOW, FLAT),
  form('M-38 -14v-52c-4-32 80-32 76 0v52z', plum),
  mirrored(disc(24, -68, 2, plum[2], FLAT) + disc(29, -54, 2, plum[2], FLAT)),
  path('M-15 -88h30v10q-5 7-10 2q-5 6-10 0q-5 5-10-2z', cream[0], FINE),
  form('M-33 -34c0-14 66-14 66 0v20h-66z', plum, 3),
  mirrored(
    form('M30 -6v-34c0-16 24-16 24 0q0 6-4 8v26z', plum, 3) + path('M38 -40q4-6 8 0q0 4-4 4', 'none', FINE),
  ),
].join('');

export function trolley(load: string[]): string {
  return [
    groundShadow(2, 0, 36),
    mirrored(tube('M29 -24v18', butter[2], 2) + disc(27, -4, 5, slate[2], THIN)),
    box(-30, -13, 60, 4, 2, wood[1], FINE) + slab(-36, -26, 72, 8, 4, butter),
    load.map((dish, index) => shrunk(dish, (index - (load.length - 1) / 2) * 23, -25, 0.5)).join(''),
  ].join('');
}

export const woodenTray = (radius: number) =>
  mirrored(path(`M${radius - 3} -4q11 4 0 8`)) +
  oval(0, 0, radius, 9, wood[1]) +
  oval(0, -1, radius - 5, 5.5, wood[0], FLAT);

export const laceCloth = (radius: number) =>
  `<g transform="scale(${(radius - 3) / 24} .3)">${path(scallopOutline(14, 23), '#fff', FLAT)}</g>` +
  twinkle(radius - 4, -5, 6);
