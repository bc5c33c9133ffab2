import { donut } from '../donut';
import { around, ball, FINE, form, mirrored, shrunk, slab, starOutline, tube, twinkle } from '../forms';
import { flame, mug } from '../kitchen/trinkets';
import { INK, PAINT, type Paint } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { bird, chefsHat, eyes, quaver, THIN } from './bits';
import { vignette, type Vignette } from './vignette';

/** What turns up about Fred, his table, the clock and the oven, which are in the same places in every shop. */

const { blueberry, butter, cherry, cream, dough, leaf, mint, plum, sky, slate, steel, strawberry, wood } =
  PAINT;
const FLOUR: Paint = ['#ffffff', '#ffffff', '#ece4de'];

/** With the origin on the bridge of Fred's nose. */
const onFred = (...shapes: string[]) => vignette([300, 374], [180, 170], ...shapes);

export function boop(): Vignette {
  return onFred(
    ball(0, 4, 8.5, cherry),
    twinkle(40, -6, 7, butter[1], FINE),
    twinkle(-40, 2, 5, butter[1], FINE),
  );
}

export function nightcap(): Vignette {
  const cap = [
    form('M-26 -26c-22-20-6-46 26-44q50 0 58 48q-10-4-22-12q0 6-10 8z', blueberry),
    streak('M-24 -52q22-10 34-14M-28 -38q32-12 56-22M12 -36l30-12', cream[0], 4),
    form('M-27 -33q27-6 54 0l1 13q-28-6-56 0z', FLOUR, 3),
    ball(58, -18, 7, FLOUR),
  ].join('');
  return onFred(shrunk(cap, 0, 2, 1, 9));
}

export function startled(): Vignette {
  return onFred(
    mirrored(
      streak('M44 -14l14-6M46 0h15M42 -28l10-11', INK, 2.5) +
        oval(11, -5, 6.5, 7, '#fff', FINE) +
        disc(10.5, -5, 2, INK, FLAT),
    ),
  );
}

export function mouse(): Vignette {
  const figure = [
    tube('M-8 14l-13-16', wood[1], 1.5) + oval(-22, -5, 3, 4.5, wood[1], FINE),
    oval(0, 15, 9, 9, steel[1], THIN),
    mirrored(disc(10, -7, 6.5, steel[1], THIN) + disc(10, -7, 3.2, strawberry[0], FLAT)),
    oval(0, 1, 10, 9, steel[1], THIN),
    eyes(4, 1.5),
    disc(0, 4.5, 1.8, strawberry[2], FLAT),
    shrunk(chefsHat(), 0, -12, 0.85),
  ].join('');
  return onFred(shrunk(figure, -36, -36, 1.05, -24));
}

export function sweatband(): Vignette {
  const drop = path('M0 -6q8 10 0 11q-8-1 0-11z', sky[1], FINE);
  return onFred(
    path('M-26 -23q26-5 52 2l0 8q-26-7-52-2z', cherry[1], THIN),
    streak('M-23 -19q23-4 46 1', cream[0], 2),
    mirrored(shrunk(drop, 40, -12, 1, -40) + shrunk(drop, 48, 4, 0.7, -70)),
  );
}

export function flourCloud(): Vignette {
  const puffs = repeat(7, (index) => ball(...around(index / 7, 21), 15 + (index % 3) * 2, FLOUR));
  return onFred(
    shrunk(puffs + disc(0, 0, 25, '#fff', FLAT), 0, 4),
    shrunk(eyes(10, 3), 0, -4),
    repeat(8, (index) =>
      disc(...around(index / 8 + 0.05, 50 + (index % 2) * 9), 3, '#fff', 'stroke-width="1"'),
    ),
  );
}

export function sourdough(): Vignette {
  return vignette(
    [244, 444],
    [70, 64],
    tube('M13 4q10-2 12-13', dough[0], 4),
    form('M-16 16c-8-46 40-46 32 0z', [cream[0], dough[0], dough[1]], 3),
    shrunk(eyes(6), 0, -4),
    path('M-4 3q4 4 8 0', 'none', FINE),
  );
}

export function bittenDonut(): Vignette {
  const bitten = `<clipPath id="left">${path('M4 -24H-24V24H24V-2H20a5 5 0 0 1-7-2a6 6 0 0 1-5-7a6 6 0 0 1-4-9z')}</clipPath>
    <g clip-path="url(#left)">${donut()}</g>${path('M4 -19.6a6 6 0 0 0 4 9a6 6 0 0 0 5 7a5 5 0 0 0 7 2')}`;
  const crumbs = repeat(5, (index) => disc(index * 7 - 14, 13 + ((index * 5) % 7), 1.8, dough[2], FLAT));
  return onFred(crumbs, shrunk(bitten, 36, 58, 0.75, -70));
}

export function teaMug(): Vignette {
  return vignette([330, 462], [44, 44], `<g stroke-width="3">${shrunk(mug(mint), 0, 2, 0.62)}</g>`);
}

export function candle(): Vignette {
  return vignette(
    [272, 452],
    [60, 64],
    disc(0, -10, 20, '#ffe9a860', FLAT),
    oval(0, 24, 11, 3.5, butter[2], FINE),
    slab(-4.5, 0, 9, 23, 2, cream),
    shrunk(flame(), 0, -9, 0.36),
  );
}

export function thirteenth(): Vignette {
  const tray = repeat(12, (index) =>
    shrunk(donut({ topping: 'none' }), (index % 6) * 15 - 45, Math.floor(index / 6) * 15 - 7, 0.34),
  );
  return vignette(
    [300, 440],
    [140, 70],
    slab(-57, -18, 99, 37, 6, steel),
    tray,
    shrunk(donut({ icing: mint }), 52, 4, 0.45),
    twinkle(60, -12, 6, '#fff', FINE),
  );
}

/** A pocket watch, since the clock on the wall has stopped. */
export function pocketWatch(hour: number, minute: number): Vignette {
  const hand = (turns: number, length: number) => `M0 0L${around(turns, length).join(' ')}`;
  const watch = [
    box(-4, -27, 8, 8, 2, butter[1], FINE),
    ball(0, 0, 21, butter),
    disc(0, 0, 16, cream[0], FINE),
    repeat(12, (index) => disc(...around(index / 12, 13), 0.9, slate[1], FLAT)),
    path(hand((hour + minute / 60) / 12, 8)),
    streak(hand(minute / 60, 12), cherry[2], 1.8),
  ].join('');
  return vignette([342, 426], [60, 64], shrunk(watch, 0, 2));
}

export function cuckoo(): Vignette {
  return vignette(
    [432, 338],
    [110, 70],
    disc(-32, -2, 9, slate[2], THIN),
    tube('M-32 -2l7-7 5 14 6-13 5 14 6-13 5 12 6-5', steel[1], 1.5),
    shrunk(bird(blueberry, cream[0]) + shrunk(chefsHat(), 0, -14, 0.7), 24, 4, 1.35, 6),
  );
}

export function smokeRings(): Vignette {
  const ring =
    oval(0, 0, 15, 8, 'none', 'stroke-width="11"') +
    oval(0, 0, 15, 8, 'none', 'stroke="#fff" stroke-width="7.5"');
  const iced = streak('M-12 -3q12-8 24 0', strawberry[1], 5);
  return vignette(
    [104, 236],
    [100, 110],
    shrunk(ring, -2, 38, 0.6),
    shrunk(ring, 6, 12, 0.95, 8),
    shrunk(ring + iced, -4, -26, 1.45, -8),
  );
}

export function dragon(): Vignette {
  const figure = [
    mirrored(
      form('M12 12q14-26 26-16q-6 4-4 12q-8-2-9 8z', plum, 2) + path('M6 -17l7-13 3 16z', butter[0], THIN),
    ),
    form('M-13 26q-2-18 13-18t13 18z', leaf, 3),
    form('M-20 -2c0-24 40-24 40 0c0 22-40 22-40 0z', leaf, 3),
    shrunk(eyes(9, 2.6), 0, -6),
    oval(0, 6, 11, 6.5, leaf[0], FINE),
    mirrored(disc(4, 4.5, 1.2, INK, FLAT) + oval(11, 25, 6, 3.5, leaf[1], THIN)),
  ].join('');
  return vignette([104, 378], [130, 90], figure, shrunk(flame(), 46, 12, 0.5, 60));
}

export function spider(): Vignette {
  const legs = mirrored(path('M6 -3q9-7 12 1M7 1q10-2 11 7M5 5q8 2 7 10', 'none', FINE));
  const web =
    repeat(8, (index) => `M0 0L${around(index / 8, 30).join(' ')}`) +
    starOutline(8, 26, 22) +
    starOutline(8, 15, 12.5);
  return vignette(
    [384, 136],
    [80, 200],
    streak(`M0 -74V62`, '#fff', 1.5),
    shrunk(
      streak(web, '#4a2c2050', 3) +
        streak(web, '#fff', 1.5) +
        disc(0, 0, 6, 'none', `stroke="${strawberry[1]}" stroke-width="5"`),
      0,
      -8,
    ),
    shrunk(
      legs + ball(0, 0, 9, slate) + mirrored(disc(3.5, -1, 3, '#fff', FLAT) + disc(3.5, 0, 1.4, INK, FLAT)),
      0,
      66,
    ),
  );
}

/** Notes rise from each of the four players. */
export function quartet(): Vignette {
  const players = [
    [-196, -70],
    [0, -170],
    [130, -50],
    [-70, 140],
  ];
  const paints = [strawberry, butter, mint, sky];
  const notes = players.flatMap(([x = 0, y = 0], player) =>
    [0, 1, 2].map((index) =>
      shrunk(
        quaver(paints[(player + index) % 4] ?? sky),
        x + index * 26 - 26,
        y - (index % 2) * 20,
        1.5,
        index * 12 - 12,
      ),
    ),
  );
  return vignette([300, 360], [520, 440], ...notes);
}
