import { DISH_ART } from '../../cafe/dishes';
import {
  bookcase,
  cat,
  fairyLights,
  flowers,
  gramophone,
  monstera,
  portrait,
  rug,
} from '../../cafe/furniture';
import { lyingDonut } from '../../donut';
import { placed } from '../../drawing';
import { form, shrunk, slab, tube } from '../../forms';
import { PANTRY } from '../../kitchen/furnishings';
import { PAINT } from '../../palette';
import { FLAT, groundShadow, oval, path, repeat, streak } from '../../shapes';
import { LIT } from '../../town/fittings';
import { byMoonlight } from '../../town/sky';
import {
  CLOUD,
  CRESCENT,
  curtains,
  floorboards,
  glow,
  house,
  nightSky,
  panelling,
  pendant,
  rail,
  shelf,
  stripedWall,
  wash,
  windowOn,
  type Backdrop,
} from './scenery';

const { blueberry, butter, cherry, chocolate, cream, mint, sky, strawberry, wood } = PAINT;

const GLAZING_BARS = tube('M480 44v184M330 112h300', cream[1], 4);

export const acrossTheRoad = (glass: string) =>
  [mint, butter, strawberry, sky]
    .map((wall, index) =>
      shrunk(
        house(wall, index % 2 ? cherry : blueberry, 130 + (index % 2) * 20, glass),
        378 + index * 68,
        246,
        0.6,
      ),
    )
    .join('');

const CHAIR = [
  tube('M-22 -44l-5 44M22 -44l5 44M-23 -18h46', wood[2], 3.5),
  tube('M-21 -48v-36c0-32 42-32 42 0v36M-9 -48v-32q9-14 18 0v32', wood[1], 3.5),
  slab(-29, -53, 58, 11, 5, cherry),
].join('');

const PEDESTAL = groundShadow(0, 0, 80) + tube('M0 -80v62q-4 14-30 16M0 -18q4 14 30 16', chocolate[1], 7);
const BARE_TABLE = PEDESTAL + slab(-84, -88, 168, 12, 6, wood);
const LAID_TABLE = [
  PEDESTAL,
  path(`M-84 -88l-4 36${repeat(8, () => 'q11 12 22 0')}l-4-36z`, cream[0]),
  streak(`${repeat(7, (check) => `M${check * 22 - 66} -84v30`)}M-81 -66h162`, '#f5806f60', 10),
  oval(0, -88, 84, 13, cream[0]),
  shrunk(DISH_ART.tea, -42, -85, 0.95) + shrunk(flowers, 4, -91, 1.3),
  oval(46, -86, 25, 6, '#fff') + shrunk(lyingDonut(), 46, -95, 0.85),
].join('');

export function cafeCorner(view: string): string {
  return [
    stripedWall('#ffe9cf', '#ffdfbf'),
    panelling(244, 92, mint),
    floorboards(336, '#ecc088', '#d9a66c'),
    windowOn(view + GLAZING_BARS, 300, 46, 180),
    curtains(300, 32, 200, strawberry),
    rail(-4, 20, wood[2]),
    shrunk(fairyLights(12), 0, 14),
    shelf(160, 130, PANTRY.slice(0, 4)),
    placed(portrait, 790, 176, { scale: 1.15 }),
    placed(bookcase, 70, 352, { scale: 1.4 }),
    placed(monstera, 236, 352, { scale: 1.5 }),
    placed(gramophone, 880, 356, { scale: 1.4 }),
    shrunk(rug(230, 38), 480, 378),
  ].join('');
}

export function cafe(): Backdrop {
  const view =
    wash(0, 240, sky[1], sky[0]) +
    shrunk(CLOUD, 420, 92, 0.7) +
    shrunk(CLOUD, 560, 108, 0.5) +
    acrossTheRoad(sky[0]);
  return {
    haze: '#fff3df48',
    shapes: [
      cafeCorner(view),
      pendant(268, 50) + pendant(692, 50),
      placed(CHAIR, 366, 376, { scale: 1.2 }) + placed(CHAIR, 594, 376, { scale: 1.2 }),
      placed(LAID_TABLE, 480, 392, { scale: 1.15 }),
    ],
    lights: [path('M340 226h280l130 194h-380z', '#fffbe022', FLAT)],
  };
}

export function cafeAtNight(): Backdrop {
  const view = nightSky() + shrunk(CRESCENT, 540, 80, 0.8) + byMoonlight(acrossTheRoad(LIT));
  const upturned = (x: number) => shrunk(CHAIR, x, -142, 1, 180);
  const broom =
    tube('M0 -36v-120', wood[0], 4) +
    form('M-8 -40h16l14 40h-44z', butter) +
    streak('M-6 -24l-4 20M6 -24l4 20', butter[2], 2);
  return {
    haze: '#38246e',
    lamplit: true,
    shapes: [
      cafeCorner(view),
      placed(upturned(-46) + upturned(46) + BARE_TABLE, 480, 392, { scale: 1.15 }),
      shrunk(broom, 640, 356, 1, 10),
      shrunk(cat, 340, 392, 1.05),
    ],
    lights: [
      glow(330, 110, 130) + glow(630, 110, 130),
      pendant(330, 76) + pendant(630, 76),
      repeat(36, (bulb) => glow(Math.floor(bulb / 3) * 80 + 14 + (bulb % 3) * 26, 31, 16)),
    ],
  };
}
