import type { SiteId } from '../../../../shared/branches/content/sites';
import { donut } from '../../donut';
import { drawing, placed } from '../../drawing';
import { ball, FINE, form, shrunk, slab, tube } from '../../forms';
import { PAINT, type Paint } from '../../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../../shapes';

/** The six shops from outside, each standing on the origin. */

const {
  blueberry,
  butter,
  cherry,
  chocolate,
  cream,
  dough,
  leaf,
  mint,
  plum,
  sky,
  slate,
  steel,
  strawberry,
  wood,
} = PAINT;

const MEDIUM = 'stroke-width="2"';

const sign = (x: number, y: number, icing: Paint, scale = 0.62) => placed(donut({ icing }), x, y, { scale });
const lit = (x: number, y: number, width = 11, height = 13, radius = 2) =>
  box(x, y, width, height, radius, butter[1], MEDIUM);
const arch = (x: number, y: number, half: number, height: number, fill: string) =>
  path(`M${x - half} ${y}v${half - height}a${half} ${half} 0 0 1 ${half * 2} 0V${y}z`, fill, MEDIUM);
const pennant = (x: number, y: number, paint: Paint) =>
  path(`M${x} ${y}v-17`, 'none', MEDIUM) + path(`M${x} ${y - 17}l15 4-15 5z`, paint[1], FINE);
const steam = (x: number, y: number, drift = 1) =>
  repeat(3, (puff) => disc(x + puff * 11 * drift, y - puff * 7, 4 + puff * 1.6, '#fffe', FLAT));

function awning(x: number, y: number, stripes: number, paint: Paint): string {
  return repeat(stripes, (stripe) =>
    path(`M${x + stripe * 10} ${y}h10v9a5 5 0 0 1-10 0z`, stripe % 2 ? cream[0] : paint[1], FINE),
  );
}

const HOME = [
  groundShadow(4, -2, 84),
  slab(24, -112, 15, 34, 2, cherry) + steam(36, -120),
  slab(-56, -68, 112, 66, 3, cream),
  form('M-66 -64l18-38h96l18 38z', strawberry, 5),
  streak('M-50 -77h100M-44 -89h88', strawberry[2], 1.5),
  lit(-46, -42, 54, 30) +
    repeat(3, (index) =>
      shrunk(
        donut({ icing: [mint, chocolate, strawberry][index] ?? mint, topping: 'none' }),
        index * 16 - 35,
        -21,
        0.34,
      ),
    ),
  awning(-49, -54, 6, strawberry),
  arch(33, -2, 12, 46, mint[1]) + disc(39, -22, 1.6, butter[1], FINE) + disc(33, -34, 4.5, butter[0], FINE),
  sign(-4, -100, chocolate, 0.95),
  ball(-68, -12, 13, leaf) +
    ball(67, -10, 11, leaf) +
    disc(-71, -15, 2.5, strawberry[0], FLAT) +
    disc(-63, -9, 2.5, cream[0], FLAT),
].join('');

const HARBOUR = [
  oval(0, -2, 94, 11, '#ffffff50', FLAT),
  repeat(6, (pile) => box(pile * 31 - 82, -22, 8, 21, 2, wood[2], MEDIUM)),
  form('M-80 -26l7-78h22l7 78z', cream, 4) +
    path('M-78 -48l1.6-18h28.8l1.6 18zM-74.8 -84l1-11h23.6l1 11z', cherry[1], FINE),
  path('M-62 -113l-36-12v22zM-62 -113l40-14v26z', '#fff3b8a0', FLAT),
  lit(-70, -120, 16, 15) +
    box(-77, -107, 30, 5, 2, slate[1], MEDIUM) +
    path('M-74 -120l12-13 12 13z', cherry[1]),
  form('M-30 -26v-46l44-30 44 30v46z', sky, 5) + streak('M-27 -60h82M-27 -49h82M-27 -38h82', sky[2], 1.5),
  tube('M-36 -69l50-35 50 35', blueberry[1], 7),
  arch(32, -26, 11, 34, cherry[1]) + lit(-19, -50, 28, 17) + awning(-25, -60, 4, blueberry),
  sign(14, -79, cherry, 0.55),
  slab(-90, -28, 180, 9, 3, wood),
  slab(64, -44, 17, 16, 2, dough) + streak('M62 -100q6-7 10 0q4-7 10 0', '#fff', 2.5),
].join('');

const LODGE = [
  path('M-92 0q20-22 92-22t92 22q-92 14-184 0z', '#fff', FLAT) + oval(8, -2, 62, 7, sky[1], FLAT),
  slab(24, -116, 13, 40, 2, steel) + steam(36, -122),
  form('M-44 -4v-62l44-52 44 52v62z', wood, 5) +
    streak(
      repeat(6, (log) => `M-41 ${-13 - log * 10}h82`),
      wood[2],
      1.5,
    ),
  tube('M-56 -56l56-66 56 66', cherry[1], 7) + tube('M-56 -62l56-66 56 66', '#fff', 6),
  lit(-24, -68, 13, 15) + lit(11, -68, 13, 15) + sign(0, -87, mint, 0.52),
  box(-38, -54, 76, 11, 2, dough[0], MEDIUM) +
    path(
      repeat(7, (rail) => `M${rail * 9.5 - 28.5} -53v9`),
      'none',
      FINE,
    ),
  arch(0, -4, 10, 31, cherry[1]) + lit(-35, -31, 16, 15) + lit(19, -31, 16, 15),
  ball(68, -12, 11, cream) +
    ball(68, -28, 8, cream) +
    path('M66 -28l-10 2 10 1z', PAINT.apricot[1], 'stroke-width="1"') +
    box(62, -42, 12, 8, 1, slate[2], FINE),
  tube('M-62 -3l-9-44M-72 -3l9-44', strawberry[1], 2),
].join('');

const wheel = (x: number, radius = 7) =>
  disc(x, -38 - radius, radius, cherry[1], MEDIUM) + disc(x, -38 - radius, 2, butter[1], FLAT);

const TRAIN = [
  form(`M-96 -34h192V0h-10${repeat(4, () => 'v-9a16 16 0 0 0-32 0v9h-14.7')}H-96z`, dough, 3),
  slab(-98, -39, 196, 8, 2, cream),
  path('M-4 -54h16'),
  slab(-90, -88, 88, 41, 5, blueberry) +
    box(-94, -94, 96, 9, 4, cream[0]) +
    streak('M-86 -57h80', butter[1], 2),
  repeat(4, (pane) => lit(pane * 20 - 83, -79, 14, 16, 4)),
  sign(-46, -107, butter),
  path('M62 -78l-4-22h20l-4 22z', slate[1]) + ball(48, -80, 7, butter) + steam(62, -110, -1.3),
  slab(32, -80, 52, 31, 13, mint) + streak('M52 -77v25M66 -77v25', butter[1], 2.5),
  slab(8, -94, 30, 46, 3, mint) + box(4, -99, 38, 8, 4, cherry[1]) + lit(15, -85, 15, 15),
  disc(87, -68, 4.5, butter[0], MEDIUM) + path('M80 -52l14 12h-18z', cherry[1], MEDIUM),
  [-76, -60, -32, -16, 52, 69].map((x) => wheel(x)).join('') + wheel(25, 12),
].join('');

const turret = (x: number, top: number, half: number, roof: Paint) =>
  slab(x - half, top, half * 2, -top - 3, 2, steel) +
  pennant(x, top - half * 2, butter) +
  form(`M${x - half - 5} ${top}l${half + 5} ${-half * 2.2} ${half + 5} ${half * 2.2}z`, roof, 4) +
  arch(x, top + 24, 4.5, 15, butter[1]);

const CASTLE = [
  groundShadow(4, -2, 88),
  turret(0, -88, 18, strawberry),
  form(`M-52 -3v-56${repeat(5, () => 'h11.5v8h11.5v-8')}V-3z`, steel, 4),
  streak('M-36 -20h9M24 -36h9M27 -14h9M-38 -38h8', steel[2], 2),
  turret(-60, -70, 15, plum) + turret(60, -70, 15, plum),
  arch(0, -3, 15, 32, chocolate[1]) + path('M-7 -31v28M0 -35v32M7 -31v28', 'none', FINE),
  sign(0, -47, plum, 0.5),
  ball(-76, -8, 10, leaf) + ball(-64, -5, 7, leaf) + ball(76, -7, 9, leaf),
].join('');

const MOON = [
  ball(0, -52, 52, ['#fffdf7', '#fff3c9', '#ecd394']),
  [
    [-24, -40, 11],
    [20, -26, 8],
    [26, -60, 10],
    [-6, -16, 5],
    [-12, -68, 6],
  ]
    .map(
      ([x = 0, y = 0, size = 0]) =>
        disc(x, y, size, '#ecd394', FLAT) + disc(x + 1.5, y + 1.5, size - 2.5, '#f7e3ad', FLAT),
    )
    .join(''),
  path('M-28 -97a28 32 0 0 1 56 0z', '#d3eefae0') +
    sign(0, -109, strawberry, 0.5) +
    streak('M-20 -108q3-11 12-14', '#fff', 2.5),
  slab(-33, -99, 66, 9, 4, steel),
  shrunk(pennant(0, 0, strawberry), 41, -84, 1, 40),
  shrunk(
    path('M-5 8l-8 9h26l-8-9z', cherry[1], MEDIUM) +
      form('M-7 14q-6-22 7-34q13 12 7 34z', cream, 2) +
      disc(0, -3, 3.5, sky[2], FINE),
    -56,
    -84,
    1,
    -58,
  ),
].join('');

const PLACES: Record<SiteId, string> = {
  home: HOME,
  harbour: HARBOUR,
  lodge: LODGE,
  train: TRAIN,
  castle: CASTLE,
  moon: MOON,
};

export function drawPlace(site: SiteId): string {
  return drawing(200, 160, placed(PLACES[site], 100, 148));
}
