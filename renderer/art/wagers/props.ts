import type { WagerId } from '../../../shared/wagers/content/wagers';
import { donut } from '../donut';
import { drawing } from '../drawing';
import { ball, FINE, form, mirrored, scallopOutline, shrunk, slab, tube, twinkle } from '../forms';
import { MACHINE_ART } from '../kitchen/machines';
import { flame, mitt, mug, SNORE } from '../kitchen/trinkets';
import { INK, PAINT, type Paint } from '../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../shapes';

const {
  apricot,
  blueberry,
  butter,
  cherry,
  chocolate,
  cream,
  leaf,
  mint,
  sky,
  slate,
  steel,
  strawberry,
  wood,
} = PAINT;
const ICINGS = [strawberry, chocolate, mint, butter, blueberry];

const wheel = (x: number, y: number, radius: number) =>
  disc(x, y, radius, slate[2]) + disc(x, y, radius / 2.4, steel[0], FINE);
const stove = (paint: Paint = cherry) =>
  [
    mirrored(tube('M15 -10l5 8', slate[1], 4)),
    tube('M8 -48v-18h14', steel[2], 7),
    slab(-23, -50, 46, 42, 10, paint),
    box(-14, -38, 28, 22, 7, slate[2]),
    shrunk(flame(), 0, -27, 0.46),
  ].join('');
const socket = (x: number) => slab(x - 15, -70, 30, 32, 6, cream);
const plug = (x: number, colour: string, lead: string) =>
  tube(lead, colour, 3) + box(x - 9, -63, 18, 19, 6, colour);
const bubble = (x: number, y: number, fill: string) =>
  shrunk(path('M-12 -15h24q10 0 10 10v6q0 10-10 10h-12l-12 10 2-10q-12 0-12-10v-6q0-10 10-10z', fill), x, y);

/** What stands for each wager: on its slip, on its medal and in the shed. Each stands on the origin, in a 96 px square. */
export const PROPS: Record<WagerId, string> = {
  'small-oven':
    shrunk(stove(), -4, 0, 1.05) + shrunk(donut(), 30, -13, 0.6) + streak('M24 -78q4-4 1-9', steel[2], 3),
  'bakers-dozen': [
    slab(-42, -68, 84, 68, 6, wood),
    box(-37, -63, 74, 58, 3, cream[0], FINE),
    repeat(12, (index) =>
      shrunk(
        donut({ icing: ICINGS[index % 5] ?? cream, topping: 'none' }),
        (index % 4) * 18 - 27,
        Math.floor(index / 4) * 18 - 52,
        0.42,
      ),
    ),
    shrunk(donut(), 30, -75, 0.72, 20),
  ].join(''),
  'two-sockets': [
    socket(-17),
    socket(17),
    plug(-17, cherry[1], 'M-17 -46c0 24-26 14-22 42'),
    plug(17, mint[2], 'M17 -46c0 30 22 16 24 42'),
    tube('M-22 -3c4-10 14 2 18-10', butter[1], 3),
    shrunk(
      path('M-4 -9v-8M4 -9v-8', 'none', 'stroke-width="3"') + box(-9, -9, 18, 18, 6, butter[1]),
      0,
      -20,
      1,
      20,
    ),
    path('M2 -94l-10 14h7l-4 11 13-16h-7l5-9z', butter[1], FINE),
  ].join(''),
  jealousy: [
    shrunk(MACHINE_ART.robot(0), 26, 0, 0.48),
    slab(-46, -50, 54, 46, 8, leaf),
    slab(-49, -56, 60, 9, 4, steel),
    shrunk(mirrored(box(12, -4, 8, 5, 2, slate[1])), -19, 0),
    ...[-30, -8].map((x) => oval(x, -31, 7, 6.5, cream[0], FINE) + disc(x + 3, -31, 3, INK, FLAT)),
    path('M-39 -42l14 5M1 -42l-14 5M-27 -13q8-7 16 0'),
    form('M-32 -68c-12-2-8-16 1-13c2-11 18-11 20-1c12-3 15 13 3 14z', slate, 2),
  ].join(''),
  'the-van': [
    form('M-46 -12v-46q0-8 8-8h48q8 0 11 6l9 20q16 2 16 14v14z', sky),
    path('M10 -58h3q3 0 4 3l7 15h-14z', cream[0], 'stroke-width="2"'),
    shrunk(donut(), -20, -42, 0.72),
    box(-48, -17, 96, 7, 3, steel[1]),
    disc(41, -28, 3.5, butter[1], FINE),
    wheel(-26, -10, 10),
    wheel(26, -10, 10),
  ].join(''),
  'elbow-room': [
    tube('M-8 -28l-26-50h-10', steel[2], 4),
    form('M-26 -12v-8q0-12 14-12h34q20 2 22 20z', cherry),
    slab(-4, -47, 26, 16, 5, slate),
    wheel(-16, -10, 11),
    wheel(30, -8, 8),
    streak('M34 -36l4-9M42 -30l7-6M28 -54l1-8', leaf[2], 3),
  ].join(''),
  'no-going-back': [
    slab(-5, -88, 10, 88, 3, wood),
    form('M-36 -80h56l22 17-22 17h-56z', blueberry),
    streak('M-26 -63h48M13 -72l10 9-10 9', cream[0], 4.5),
    shrunk(path('M-14 -9h28l-4 5 5 4-5 4 4 5h-28l-12-9z', cream[1]), -21, -13, 0.9, -24),
    streak('M8 -2l3-9M14 -2l6-7', leaf[2], 3),
  ].join(''),
  weary: [
    slab(-42, -26, 84, 26, 13, blueberry),
    shrunk(mitt(cherry) + path('M1 -8q3 4 6 0M1 1q3 4 6 0', 'none', FINE), 0, -36, 1.5, -78),
    shrunk(SNORE, 10, -66, 0.9),
    shrunk(SNORE, 23, -76, 1.2),
    shrunk(SNORE, 38, -86, 1.4),
  ].join(''),
  'word-gets-round': [
    bubble(-22, -72, cream[0]),
    repeat(3, (index) => disc(index * 9 - 31, -74, 2.4, INK, FLAT)),
    bubble(22, -60, butter[0]),
    streak('M22 -54v-15M15 -63l7-7 7 7', cherry[1], 3.5),
    form('M-28 0l6-26h44l6 26z', cherry),
    disc(0, -13, 8, cream[0], FINE),
    form('M-34 -26q0-16 34-16t34 16h-17q0-7-17-7t-17 7z', cherry, 2),
  ].join(''),
  'make-way': [
    shrunk(stove(mint), -17, 0, 1.3),
    shrunk(MACHINE_ART.fryer(1), 24, -50, 0.38, 25),
    streak('M27 -30l7-7M34 -22l8-7', steel[2], 2.5),
  ].join(''),
  pyramid:
    repeat(4, (row) =>
      repeat(4 - row, (index) =>
        shrunk(
          donut({ icing: ICINGS[row] ?? cream, topping: 'none' }),
          (index - (3 - row) / 2) * 23,
          -12 - row * 20,
          0.58,
        ),
      ),
    ) + twinkle(20, -82, 7, butter[1], FINE),
  electrician: [
    shrunk(mug(blueberry), 27, -21),
    streak('M-45 -70l-3-2M-34 -86l-2-4M-2 -86l2-4M10 -70l4-2', apricot[1], 3),
    form('M-28 -26c0-12-13-15-13-32a23 23 0 0 1 46 0c0 17-13 20-13 32z', butter),
    path('M-22 -27l-4-28 8 5 8-5-4 28', 'none', FINE),
    slab(-29, -26, 22, 17, 3, steel),
    path('M-24 -9q6 14 12 0z', slate[1]),
    path('M-29 -20h22M-29 -15h22', 'none', FINE),
  ].join(''),
};

export function drawProp(id: WagerId): string {
  return drawing(104, 104, shrunk(groundShadow(0, -1, 40) + PROPS[id], 52, 97));
}

/** Fred makes them himself, out of jam-jar lids. */
export function drawWagerMedal(id: WagerId): string {
  const ribbon = mirrored(path('M0 -20l8-26h14l-10 30z', cherry[1], 'stroke-width="2"'));
  const lid = form(scallopOutline(16, 25), butter, 3) + ball(0, 0, 19, cream);
  return drawing(
    60,
    80,
    shrunk(`${ribbon}${lid}<g stroke-width="4">${shrunk(PROPS[id], 0, 14, 0.32)}</g>`, 30, 49),
  );
}
