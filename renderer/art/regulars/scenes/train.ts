import { DISH_ART } from '../../cafe/dishes';
import { lyingDonut } from '../../donut';
import { FINE, form, mirrored, shrunk, slab, tube } from '../../forms';
import { PAINT, type Paint } from '../../palette';
import { disc, FLAT, oval, path, repeat, streak } from '../../shapes';
import { curtains, glow, land, nightSky, panelling, rail, wash, windowOn, type Backdrop } from './scenery';

const { blueberry, butter, cherry, chocolate, cream, dough, mint, plum, wood } = PAINT;

export function train(): Backdrop {
  const hills =
    land('M0 190l90-60 80 50 110-70 100 74 70-44 70 40 90-62 110 70 90-50 150 60', '#34357a') +
    land('M0 214q160-30 320-6t320-6t320 4', '#23244f');
  const view = nightSky() + hills + streak('M380 214h40M470 222h70M150 216h60M760 218h50', '#ffd96690', 2);
  const moon = disc(520, 104, 20, butter[0], FLAT);
  // Each window shows its own stretch of the one landscape.
  const carriageWindow = (x: number) =>
    shrunk(windowOn(shrunk(view + moon, -x, 0), 250, 74, 156, 26) + curtains(250, 62, 176, cherry), x, 0);
  const seat =
    form('M0 0v-172q0-18 18-18q20 0 22 22l8 84h46q14 2 14 20v64z', [mint[1], '#4f9a86', '#3c7c6e'], 7) +
    path('M40 -52h68') +
    path('M2 -178q16-18 36 0l3 26h-39z', cream[0], FINE) +
    repeat(3, (stud) => disc(22 + stud * 2, -132 + stud * 24, 2.5, butter[1], FLAT));
  const table = [
    tube('M0 -70v68', wood[2], 12),
    path('M-84 -104h168l12 20v36h-192v-36z', cream[0]) +
      streak('M-94 -84h188', cream[2], 2) +
      streak('M-94 -56h188', butter[2], 2),
    shrunk(DISH_ART.coffee, -52, -90, 0.7) +
      oval(52, -93, 25, 6, '#fff') +
      shrunk(lyingDonut({ icing: butter }), 52, -102, 0.85),
    oval(0, -99, 13, 4, butter[2]) + tube('M0 -100v-28', butter[1], 3),
  ].join('');
  const shade = form('M-12 -160h24l12 30h-48z', butter);
  const suitcase = (paint: Paint) =>
    path('M-10 -26q10-10 20 0') +
    slab(-36, -26, 72, 26, 4, paint) +
    streak('M-20 -24v22M20 -24v22', chocolate[1], 3);
  return {
    haze: '#3c1c50',
    lamplit: true,
    shapes: [
      wash(0, 350, '#b87a4c', '#a1643e'),
      panelling(256, 96, [wood[1], wood[2], chocolate[1]]),
      rail(352, 80, '#a8434e') +
        repeat(20, (index) => path(`M${index * 50} 388l14-9 14 9-14 9z`, '#d9885e', FLAT)),
      [-350, 350, 0].map(carriageWindow).join(''),
      rail(-4, 22, cream[2]),
      [blueberry, dough, mint, plum, cherry]
        .map((paint, index) => shrunk(suitcase(paint), [140, 400, 560, 790, 880][index] ?? 0, 46))
        .join('') + rail(45, 5, butter[1]),
      [-350, 350, 0]
        .map((x) => shrunk(mirrored(shrunk(seat, -174, 0)) + table + shade, 480 + x, 384))
        .join(''),
    ],
    lights: [130, 480, 830].map((x) => glow(x, 244, 90)),
  };
}
