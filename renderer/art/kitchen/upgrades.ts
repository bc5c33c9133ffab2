import type { ProducerId } from '../../../shared/kitchen/content/items';
import type { Flavour, ForkSign, UpgradePicture } from '../../../shared/kitchen/content/upgrade';
import { donut, lyingDonut, type DonutStyle } from '../donut';
import { PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { DOUBLING_ART } from './doublings';
import { around, ball, FINE, form, mirrored, scallopOutline, shrunk, slab, tube, twinkle } from '../forms';
import { MACHINE_ART } from './machines';
import { clockFace, hand, HEART, mitt, rainbow, STAR, sun } from './trinkets';

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, leaf } = PAINT;
const { mint, plum, sky, slate, steel, strawberry, wood } = PAINT;

const GOLD: DonutStyle = { icing: butter, dough: butter, topping: 'sugar' };

/** An Auto Clicker: an oven glove on a spring. */
const AUTO_CLICKER = [
  path('M0 6l-7 3 14 4-14 4 7 3', 'none', 'stroke-width="2.2"'),
  shrunk(mitt(cherry), -1, -8, 0.72),
  box(-9, 18, 18, 5, 2.5, steel[1], 'stroke-width="2"'),
].join('');

export function producer(id: ProducerId): string {
  return id === 'autoClicker' ? AUTO_CLICKER : shrunk(MACHINE_ART[id](0), 0, 23, 0.48);
}

// prettier-ignore
const HANDS = [
  hand(cream) + repeat(5, (index) => disc(...around(index * 0.19 + 0.6, 21), 2, '#fff', 'stroke-width="1"')),
  shrunk(hand(dough), 2, 1, 0.9, 28) + streak('M-19 2q-2-12 7-19M-12 0q0-6 3-10', blueberry[2], 2.5),
  mitt(leaf) + shrunk(path(scallopOutline(4, 4.5), butter[1], FINE), 3, -3, 1.3),
  form('M-11 0q7-6 7-17q8-5 10 4l-1 8h12q5 2 3 7l-3 15q-1 4-6 4h-22z', dough, 3) + path('M11 3h8M10 10h8', 'none', FINE) + box(-20, -2, 10, 23, 2, blueberry[1]),
  tube('M-17 18l32-34', dough[1], 4.5) + path('M-12 -6v-14l8 3M20 17v-14') + oval(-15, -6, 4, 3, plum[1]) + oval(16, 17, 4, 3, plum[1]),
  form('M-11 13q-8-26 31-34q0 32-31 34z', strawberry, 3) + path('M-18 21l28-31M-3 4h9M3 -2l-2-8', 'none', 'stroke-width="2"'),
];

// prettier-ignore
const LURES = [
  box(-13, -19, 26, 37, 2, sky[1]) + shrunk(donut(GOLD), 0, 0, 0.46) + mirrored(path('M13 -19l9-3v43l-9-3z', mint[1])),
  form('M-14 14q-10-30 34-34q2 42-34 34z', butter) + path('M-20 21l29-30M-6 6v-11M-1 1h11', 'none', 'stroke-width="2"'),
  path('M-22 7q4 13 22 13t22-13z', sky[1]) + oval(0, 7, 22, 7, sky[0]) + oval(0, 7, 15, 4, chocolate[0], FINE) + twinkle(-7, -9, 7, butter[1], FINE) + twinkle(9, -15, 6, butter[1], FINE),
  form('M-20 0q20-6 40 0q-3 8 1 18q-21 5-42 0q4-10 1-18z', plum) + mirrored(disc(20, 18, 3, butter[1], FINE)) + shrunk(lyingDonut(GOLD), 0, -3, 0.76),
  shrunk(form('M-21 -3h14q14 0 22-12v30q-8-12-22-12h-14z', butter, 2) + oval(15, 0, 5, 15, apricot[2]) + path('M-13 3c-2 14 16 14 14 1'), 0, 0, 1, -25),
  shrunk(sun(), 0, -1) + form('M-22 6q6-5 11 0t11 0t11 0t11 0v15h-44z', blueberry, 3) + streak('M-7 12h14M-3 17h6', butter[1], 2),
];

const garnished = (style: DonutStyle, garnish: string) =>
  shrunk(donut(style), -2, -2, 0.95) + shrunk(garnish, 12, 13);

// prettier-ignore
const BRAMBLE = [[0, 8], [-3, 5], [3, 5], [-5, 0], [5, 0], [0, 1], [-3, -4], [3, -4]] as const;

// prettier-ignore
const FLAVOURS: Record<Flavour, string> = {
  cinnamon: garnished({ icing: wood, topping: 'sugar' }, tube('M-9 6l16-12M-5 8l14-9', chocolate[0], 2.5)),
  lemon: garnished({ icing: butter, topping: 'drizzle' }, disc(0, 0, 9, butter[0]) + path('M-6 0h12M-3 -5l6 10M3 -5l-6 10', 'none', FINE)),
  chocolate: garnished({ icing: chocolate, dough: wood }, box(-8, -8, 16, 16, 2, chocolate[0]) + path('M0 -8v16M-8 0h16', 'none', FINE)),
  blueberry: garnished({ icing: blueberry, topping: 'sugar' }, ball(-4, 3, 6, blueberry) + ball(4, -1, 6, plum)),
  maple: garnished({ icing: apricot, topping: 'drizzle' }, path('M0 -10l3 6 7-2-3 9-7 4-7-4-3-9 7 2z', cherry[1], FINE)),
  mint: garnished({ icing: mint, topping: 'none' }, mirrored(path('M0 7q-2-14 10-14q2 12-10 14z', leaf[2], FINE))),
  liquorice: garnished({ icing: slate, topping: 'drizzle' }, box(-8, -7, 16, 14, 2, strawberry[1]) + streak('M-7 0h14', slate[2], 4)),
  rainbow: rainbow((radius) => `M${-radius} 0a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`),
  midnight: garnished({ icing: ['#626cc0', '#3d3f8f', '#2f2f6e'], topping: 'sugar' }, shrunk(STAR, 0, 0, 1.2)),
  apple: garnished({ icing: leaf, topping: 'drizzle' }, ball(0, 1, 8.5, leaf) + path('M0 -5q0-5 4-6', 'none', 'stroke-width="2"')),
  coffee: garnished({ icing: wood, dough: chocolate, topping: 'drizzle' }, shrunk(oval(0, 0, 7, 9.5, chocolate[0]) + path('M0 -9q-4 5 0 9t0 9', 'none', FINE), 0, 0, 1, 30)),
  pistachio: garnished({ icing: leaf, topping: 'sugar' }, oval(0, -1, 5.5, 8, leaf[2], FINE) + mirrored(path('M0 9q11-2 7-16q-5 6-7 16z', dough[0], FINE))),
  peach: garnished({ icing: apricot, topping: 'none' }, ball(0, 1, 8.5, strawberry) + path('M0 -7q5 7 0 16', 'none', FINE) + path('M0 -7q3-7 9-3q-3 5-9 3z', leaf[1], FINE)),
  coconut: garnished({ icing: cream, topping: 'none' }, path('M-10 -2a10 11 0 0 0 20 0z', chocolate[0]) + oval(0, -2, 10, 4.5, '#fff')),
  lavender: garnished({ icing: plum, topping: 'drizzle' }, streak('M-6 10l6-9', leaf[2], 2.5) + repeat(3, (index) => oval(index * 3, 2 - index * 5, 5 - index, 3, plum[2], FINE))),
  pumpkin: garnished({ icing: apricot, dough: wood, topping: 'sugar' }, tube('M0 -5l1-4', leaf[2], 1.5) + oval(0, 2, 10, 7.5, apricot[2]) + oval(0, 2, 4, 7.5, apricot[1], FINE)),
  rhubarb: garnished({ icing: strawberry, topping: 'drizzle' }, tube('M-9 6l9-9M-3 10l6-11', cherry[1], 3) + path('M-1 -1q-7-5-2-9q2-4 6-1q5-2 6 3q3 4-1 6q-3 4-9 1z', leaf[1], FINE)),
  blackberry: garnished({ icing: plum, topping: 'sugar' }, path('M0 -6l-7-4 5 0 2-4 2 4 5 0z', leaf[1], FINE) + BRAMBLE.map(([x, y]) => disc(x, y, 3.2, plum[2], 'stroke-width="1.2"')).join('')),
  cherry: garnished({ icing: cherry, topping: 'none' }, path('M-5 3l7-12 3 12', 'none', FINE) + ball(-5, 5, 5, cherry) + ball(5, 5, 5, cherry)),
  'humble-pie': garnished({ icing: cream, dough: wood, topping: 'drizzle' }, path('M-10 1l2 7h16l2-7z', steel[1], FINE) + path('M-11 2q1-10 11-10t11 10z', dough[1], FINE) + path('M-5 -4l-1 3M0 -5v3M5 -4l1 3', 'none', FINE)),
  plain: garnished({ icing: dough, topping: 'none' }, twinkle(0, 0, 10, '#fff', FINE)),
};

// prettier-ignore
const SIGNS: Record<ForkSign, string> = {
  'rolling-pin': shrunk(tube('M-25 0h50', wood[2], 3) + slab(-16, -7, 32, 14, 4, dough), 0, 0, 1, -42),
  hammock: mirrored(tube('M19 -16v36', wood[1], 3)) + form('M-19 -10q19 20 38 0q-4 24-19 24t-19-24z', mint, 3) + streak('M-12 2q12 11 24 0', cream[0], 2.5),
  horseshoe: tube('M-11 -16c-16 44 38 44 22 0', steel[1], 8) + mirrored(disc(13, -7, 1.3, slate[2], FLAT) + disc(13, 4, 1.3, slate[2], FLAT) + disc(6, 14, 1.3, slate[2], FLAT)),
  clock: form('M-19 21v-22c0-27 38-27 38 0v22z', wood) + shrunk(clockFace(cream), 0, 0, 0.85),
  kettle: tube('M-8 -5c0-19 22-19 22 0M-10 12l-9-13', slate[1], 3) + form('M-14 21c-4-38 38-38 34 0z', cherry) + disc(3, -9, 3, cream[0]),
  rocket: shrunk(path('M-5 13l5 13 5-13z', apricot[1]) + mirrored(path('M7 2l8 14-10-3z', cherry[1])) + form('M-7 14q-9-24 7-39q16 15 7 39z', cream, 3) + disc(0, -6, 4.5, sky[2]), 0, 0, 0.98, 40),
};

const MORTARBOARD =
  path('M-8 1v7q8 4 16 0v-7z', slate[1], FINE) +
  path('M-15 0l15-6 15 6-15 6z', slate[2], FINE) +
  streak('M0 0l11 3v8', butter[1], 2);

/** An upgrade's picture, centred on the origin, 48 across. */
export function upgrade(picture: UpgradePicture): string {
  switch (picture.kind) {
    case 'doubling':
      return DOUBLING_ART[picture.machine][picture.tier - 1] ?? '';
    case 'pairing':
      return (
        shrunk(producer(picture.partner), 8, -4, 0.74) +
        shrunk(producer(picture.producer), -9, 7, 0.68) +
        shrunk(HEART, 14, 15, 0.9)
      );
    case 'apprentice':
      return shrunk(producer(picture.producer), 0, 4, 0.82) + shrunk(MORTARBOARD, -3, -16, 1.05, -12);
    case 'hand':
      return HANDS[picture.tier - 1] ?? '';
    case 'golden':
      return LURES[picture.tier - 1] ?? '';
    case 'flavour':
      return FLAVOURS[picture.flavour];
    case 'fork':
      return SIGNS[picture.sign];
  }
}
