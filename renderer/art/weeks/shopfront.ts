import { donut } from '../donut';
import { drawing } from '../drawing';
import { FINE, form, mirrored, shrunk, slab } from '../forms';
import { PAINT, type Paint } from '../palette';
import { box, disc, FLAT, path, repeat, streak } from '../shapes';

const { apricot, blueberry, butter, cherry, cream, dough, leaf, mint, plum, sky, slate, strawberry } = PAINT;
const THIN = 'stroke-width="2"';
const GROUND_FLOOR = 46;
const STOREY = 21;

/** Each stands on the origin, on top of the walls. */
const ROOFS = {
  flat: (paint: Paint) => slab(-41, -7, 82, 8, 3, paint),
  gable: (paint: Paint) => box(18, -22, 9, 18, 1, cherry[2], THIN) + form('M-43 0l43-24 43 24z', paint, 3),
  mansard: (paint: Paint) => form('M-41 0l9-18h64l9 18z', paint, 3) + mirrored(disc(15, -9, 4, sky[0], FINE)),
  clock: (paint: Paint) =>
    form('M-41 0v-7h24a17 17 0 0 1 34 0h24v7z', paint, 3) +
    disc(0, -10, 9, cream[0], THIN) +
    path('M0 -16v6h5', 'none', FINE),
  dome: (paint: Paint) =>
    path('M0 -22v-17') +
    path('M0 -39l15 5-15 5z', cherry[1], FINE) +
    form('M-25 -4c0-28 50-28 50 0z', paint, 3) +
    slab(-41, -6, 82, 7, 3, cream),
};

type Front = [walls: Paint, trim: Paint, storeys: number, roof: keyof typeof ROOFS];

/** The café grows grander with each tier. */
const FRONTS: Front[] = [
  [dough, strawberry, 0, 'flat'],
  [mint, cherry, 0, 'gable'],
  [butter, blueberry, 1, 'flat'],
  [apricot, leaf, 1, 'gable'],
  [sky, plum, 1, 'mansard'],
  [cherry, slate, 1, 'clock'],
  [strawberry, mint, 2, 'mansard'],
  [blueberry, butter, 2, 'gable'],
  [plum, apricot, 2, 'dome'],
  [cream, butter, 3, 'dome'],
];

const pane = (x: number, y: number) => path(`M${x - 6} ${y}v-8a6 6 0 0 1 12 0v8z`, sky[0], FINE);

function awning([, colour]: Paint): string {
  return repeat(7, (index) =>
    path(`M${index * 12 - 42} -44h12v10a6 5 0 0 1-12 0z`, index % 2 ? cream[0] : colour, FINE),
  );
}

const frontOf = (tier: number) => FRONTS[Math.min(tier, FRONTS.length) - 1] as Front;

/** The café from the street, standing on the origin, 86 across and up to 148 high. */
export function shopfront(tier: number, isOpen = true): string {
  const [walls, trim, storeys, roof] = frontOf(tier);
  const height = GROUND_FLOOR + storeys * STOREY + 2;
  const shutter =
    box(-32, -32, 64, 32, 1, slate[0], THIN) +
    repeat(4, (slat) => streak(`M-30 ${-6 - slat * 6}h60`, slate[2], 1.5));
  const shop =
    box(-31, -32, 39, 25, 2, butter[0], THIN) +
    shrunk(donut(), -11, -18, 0.42) +
    box(14, -32, 17, 32, 2, trim[2], THIN) +
    disc(18, -14, 1.6, cream[0], FLAT);
  return [
    slab(-38, -height, 76, height, 2, walls),
    repeat(storeys, (storey) => repeat(3, (at) => pane(at * 22 - 22, -GROUND_FLOOR - 3 - storey * STOREY))),
    shrunk(ROOFS[roof](trim), 0, -height),
    isOpen ? shop : shutter,
    awning(trim),
  ].join('');
}

/** A tier that is still to be opened has its shutter down. */
export function drawShopfront(tier: number, isOpen: boolean): string {
  return drawing(92, 152, shrunk(shopfront(tier, isOpen), 46, 151));
}

/** On a round token like a twist's, at whatever size fills it. */
export function drawTierToken(tier: number): string {
  const [, , storeys, roof] = frontOf(tier);
  const height = GROUND_FLOOR + storeys * STOREY + (roof === 'flat' ? 8 : 30);
  const scale = Math.min(1.02, 104 / Math.hypot(height, 64));
  return drawing(
    120,
    120,
    disc(60, 60, 57, sky[0], 'stroke-width="4"'),
    shrunk(shopfront(tier), 60, 58 + (height * scale) / 2, scale),
  );
}
