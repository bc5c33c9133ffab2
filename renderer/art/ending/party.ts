import { DISH_ART } from '../cafe/dishes';
import { bunting, fairyLights, flowers } from '../cafe/furniture';
import { lyingDonut } from '../donut';
import { ball, FINE, form, mirrored, shrunk, slab } from '../forms';
import { PAINT } from '../palette';
import { acrossTheRoad, cafeCorner } from '../regulars/scenes/cafe';
import { CRESCENT, glow, nightSky, strew, type Backdrop } from '../regulars/scenes/scenery';
import { box, FLAT, oval, path, repeat, streak } from '../shapes';
import { LIT } from '../town/fittings';
import { byMoonlight } from '../town/sky';
import { drawLayer } from './layer';

const { blueberry, butter, cherry, chocolate, cream, mint, steel, strawberry } = PAINT;

const FESTIVE = [strawberry, butter, mint, blueberry, cherry];
const festive = (index: number) => FESTIVE[index % FESTIVE.length] ?? strawberry;

function balloons(first: number): string {
  const spots = [
    [-30, -112],
    [28, -118],
    [0, -150],
  ] as const;
  return spots
    .map(
      ([x, y], index) =>
        path(`M0 0Q${x * 0.2} -50 ${x} ${y}`, 'none', FINE) + ball(x, y, 25, festive(first + index)),
    )
    .join('');
}

/** The Café, got up for Fred. */
export function party(): Backdrop {
  const view = nightSky() + shrunk(CRESCENT, 540, 80, 0.8) + byMoonlight(acrossTheRoad(LIT));
  return {
    haze: '#ffb86a30',
    shapes: [
      cafeCorner(view),
      shrunk(fairyLights(12), -40, 34) +
        shrunk(bunting(4), -20, 20, 0.9, 7) +
        shrunk(bunting(4), 452, 84, 0.9, -7),
      shrunk(balloons(0), 62, 250) + shrunk(balloons(2), 902, 250),
    ],
    lights: [glow(250, 60, 170), glow(710, 60, 170)],
  };
}

export function partyByCandlelight(): Backdrop {
  return { ...party(), haze: '#38246e', lamplit: true };
}

/** The long table that the guests stand behind. Its top is at 318. */
export function drawPartyTable(): string {
  const plate = (icing: number) =>
    oval(0, 0, 30, 7, '#fff', FINE) +
    shrunk(lyingDonut({ icing: festive(icing) }), -11, -7, 0.62) +
    shrunk(lyingDonut({ icing: chocolate }), 11, -7, 0.62) +
    shrunk(lyingDonut({ icing: festive(icing + 2) }), 0, -17, 0.62);
  const fare = [
    plate(0),
    shrunk(DISH_ART.tea, 0, 4, 0.75),
    plate(1),
    shrunk(flowers, 0, 2, 1),
    plate(3),
    shrunk(DISH_ART.coffee, 0, 4, 0.65),
    plate(4),
  ];
  return drawLayer(
    box(-4, 350, 968, 80, 0, strawberry[1]),
    streak(
      repeat(24, (fold) => `M${fold * 40 + 20} 360v60`),
      strawberry[0],
      14,
    ),
    path(`M-4 318h968v54${repeat(22, () => 'q-22 20-44 0')}z`, cream[0]),
    streak('M0 352h960', cream[2], 2.5),
    strew(60, 322, 26, (x, y, index) =>
      shrunk(box(-3, -1.5, 6, 3, 1, festive(index)[1], FLAT), x, y, 1, index * 47),
    ),
    fare.map((dish, index) => shrunk(dish, 150 + index * 110, 338)).join(''),
  );
}

export function drawConfetti(): string {
  return drawLayer(
    strew(110, 0, 400, (x, y, index) =>
      shrunk(box(-5, -2, 10, 4, 2, festive(index)[1], FLAT), x, y, 1, index * 53),
    ),
  );
}

/** The cake's shelves from the top down: how many donuts each holds, and how far down the stage it is. */
export const TIERS = [4, 6, 8, 10, 12].map((holds, tier) => ({ holds, y: 100 + tier * 68 }));
export const CAKE = { middle: 372, donut: 54 };

export function drawCakeTrolley(): string {
  const candle = slab(-5, -34, 10, 36, 2, mint) + path('M0 -36q-10-8 0-21q10 13 0 21z', butter[1], FINE);
  const shelves = TIERS.map(({ holds, y }, tier) => {
    const half = (holds * CAKE.donut) / 2 + 10;
    const drips = repeat(holds * 2, () => `q${-half / holds / 2} 15 ${-half / holds} 0`);
    return (
      slab(8 - half, y - 56, half * 2 - 16, 60, 8, cream) +
      path(`M${-half} ${y - 2}h${half * 2}v8${drips}z`, festive(tier)[1])
    );
  });
  return drawLayer(
    glow(CAKE.middle, 200, 330, '#fff3c4'),
    shrunk(
      mirrored(form('M230 380h60l8 44h-76z', steel)) +
        shrunk(candle, 0, 50, 0.8) +
        shelves.toReversed().join('') +
        slab(-350, 386, 700, 12, 5, steel),
      CAKE.middle,
      0,
    ),
  );
}
