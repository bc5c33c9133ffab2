import { FINE, form, mirrored, shrunk, slab, tube } from '../../forms';
import { PAINT, type Paint } from '../../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';
import { donutSign, glow, lampPost, land, pane, pine, strew, wash, type Backdrop } from './scenery';

const { apricot, butter, cherry, chocolate, cream, mint, steel, wood } = PAINT;

const SNOW: Paint = ['#ffffff', '#fbfdff', '#d5e2f7'];

export function lodge(): Backdrop {
  const peak = [
    path('M-220 0L0 -220L220 0z', '#a9b6e6', FLAT) + path('M0 -220L220 0H50l-34-90 14-50z', '#939fd8', FLAT),
    path('M0 -221l82 82-32-10-18 26-28-28-26 24-18-22-42 10z', '#fff', FLAT) +
      path('M0 -221l82 82-32-10-18 26-10-44z', SNOW[2], FLAT),
  ].join('');
  const chalet = [
    slab(58, -206, 28, 70, 2, steel) + slab(53, -214, 38, 12, 6, SNOW),
    streak('M72 -226q-14-14 2-26t0-28', '#ffffffb0', 10),
    form('M-116 0v-108l116-84 116 84v108z', wood, 6),
    streak(repeat(6, (log) => `M-114 ${-16 - log * 17}h228`) + 'M-90 -120h180M-68 -138h136', wood[2], 2),
    mirrored(
      pane(48, -76, 44, 40, butter[0]) +
        box(36, -76, 12, 40, 2, cherry[1], FINE) +
        box(92, -76, 12, 40, 2, cherry[1], FINE) +
        slab(42, -37, 56, 8, 4, SNOW),
    ),
    form('M-22 0v-58q22-26 44 0v58z', cherry) + disc(13, -30, 3, butter[1], FINE),
    donutSign(0, -124, 1.15),
    tube('M-134 -98L0 -194L134 -98', chocolate[1], 9),
    form(
      'M-146 -104L-10 -210q10-7 20 0L146 -104q2 14-14 8q-12 2-18-12q-18 2-26-18q-20 0-28-20q-22-2-30-22q-18-2-30-20q-12 18-30 20q-8 20-30 22q-8 20-28 20q-8 20-26 18q-6 14-18 12q-16 6-14-8z',
      SNOW,
      3,
    ),
  ].join('');
  const snowman = [
    path('M-18 -40l-20-14M18 -40l20-16'),
    disc(0, -22, 25, '#fff') + disc(0, -58, 17, '#fff') + tube('M-13 -44q13 6 26 0M8 -42v14', mint[2], 4),
    path('M-6 -62h.1M6 -62h.1M0 -28h.1M0 -18h.1', 'none', 'stroke-width="4"') +
      path('M0 -58l13 3-13 3z', apricot[1], 'stroke-width="1"'),
    path('M-11 -71v-8q-9-12 4-13q7-7 14 0q13 1 4 13v8z', cream[0]),
  ].join('');
  const pines = [
    [40, 340, 1.9],
    [130, 326, 1.4],
    [230, 336, 1.7],
    [316, 316, 1.1],
    [660, 316, 1.2],
    [750, 338, 1.8],
    [840, 324, 1.3],
    [926, 344, 2],
  ] as const;
  return {
    haze: '#f3f1ff30',
    shapes: [
      wash(0, 300, '#9fc2ee', '#dcd8f7', '#ffe0dc'),
      shrunk(peak, 70, 300, 0.9) +
        shrunk(peak, 900, 300, 0.95) +
        shrunk(peak, 670, 300, 1.15) +
        shrunk(peak, 310, 300, 1.25),
      land('M0 280q200-40 420 0t540-14', '#e6edfc'),
      pines
        .map(([x, y, scale], index) => shrunk(pine(index % 2 ? '#74ab9f' : '#5c988e'), x, y, scale))
        .join(''),
      shrunk(chalet, 480, 340),
      land('M0 344q160-26 330-8t310-2t320 4', SNOW[1]),
      streak('M60 390q90-16 180-4M700 396q90-18 190-6', SNOW[2], 4) +
        repeat(6, (step) => oval(476 + (step % 2) * 16 - step * 6, 352 + step * 12, 6, 3, SNOW[2], FLAT)),
      shrunk(snowman, 632, 378) + shrunk(lampPost(butter[0]), 336, 366, 0.7),
    ],
    lights: [
      glow(410, 284, 60),
      glow(550, 284, 60),
      glow(336, 246, 50),
      strew(90, 0, 400, (x, y, index) => disc(x, y, 1.5 + (index % 3), '#ffffffd0', FLAT)),
    ],
  };
}
