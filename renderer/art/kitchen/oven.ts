import { donut } from '../donut';
import { PAINT, type Paint } from '../palette';
import { box, disc, FLAT, path, repeat, streak } from '../shapes';
import { ball, FINE, form, mirrored, shrunk, slab, starOutline } from '../forms';
import type { Pose } from './machines';

const { apricot, blueberry, butter, cherry, chocolate, cream, mint, plum, slate, steel, strawberry, wood } =
  PAINT;

const BRICK: Paint = ['#f2a583', '#de8462', '#bd644a'];
/** A new coat of enamel every third level. */
const COATS = [BRICK, mint, blueberry, strawberry, plum, butter];
const ICINGS = [strawberry, chocolate, mint, cream, blueberry];
const RACKS = 3;
const RACK_LENGTH = 6;

export const OVEN_PLACES = RACKS * RACK_LENGTH;

/** What each of the first levels bolts on. */
const FITTINGS = [
  mirrored(box(66, -104, 12, 50, 5, steel[1]) + path('M70 -92h4M70 -80h4M70 -68h4', 'none', FINE)),
  mirrored(disc(54, -26, 9, cream[0]) + streak('M54 -26l4-4', cherry[1], 2)),
  mirrored(slab(34, -160, 14, 34, 2, steel) + slab(31, -165, 20, 8, 3, steel)),
  mirrored(ball(68, -124, 8, butter)),
];

function flames(pose: Pose): string {
  const flame = (height: number, fill: string) =>
    path(`M-7 0q-3-${height / 2} 7-${height}q10 ${height / 2} 7 ${height}z`, fill, FLAT);
  return repeat(5, (index) => {
    const height = (index + pose) % 2 ? 24 : 17;
    return shrunk(
      flame(height, apricot[1]) + shrunk(flame(height, butter[0]), 0, 0, 0.55),
      index * 12 - 24,
      -12,
    );
  });
}

function racks(donuts: number): string {
  return [
    repeat(RACKS, (rack) => streak(`M-49 ${-57 - rack * 18}h98`, apricot[2], 2.5)),
    repeat(donuts, (index) => {
      const rack = Math.floor(index / RACK_LENGTH);
      const icing = ICINGS[index % ICINGS.length] ?? strawberry;
      return shrunk(
        donut({ icing, topping: 'none' }),
        (index % RACK_LENGTH) * 16 - 40,
        -65.5 - rack * 18,
        0.38,
      );
    }),
  ].join('');
}

/** The oven at `level`, standing on the origin, with `donuts` of its places filled. */
export function oven(level: number, donuts: number, pose: Pose): string {
  const coat = COATS[Math.min(Math.floor(level / 3), COATS.length - 1)] ?? BRICK;
  return [
    FITTINGS.slice(2, level).join(''),
    slab(-14, -166, 28, 30, 2, coat),
    slab(-19, -172, 38, 10, 3, slate),
    form('M-68 -46v-50c0-68 136-68 136 0v50z', coat, 7),
    streak('M-40 -124h12M-52 -114h8M30 -126h12M46 -116h8M-64 -84h5M-64 -66h5', coat[2], 3),
    box(-56, -117, 112, 68, 18, slate[1]),
    box(-51, -112, 102, 58, 13, pose ? butter[1] : '#ffcf5e', FINE),
    box(-49, -74, 98, 18, 10, apricot[0], FLAT),
    racks(donuts),
    slab(-70, -46, 140, 46, 4, coat),
    streak('M-64 -12h12M-58 -34h14M48 -12h12M44 -35h12', coat[2], 3),
    path('M-36 -6v-14q0-18 20-18h32q20 0 20 18v14z', chocolate[2]),
    flames(pose),
    box(-28, -13, 56, 7, 3.5, wood[2], FINE),
    slab(-75, -51, 150, 9, 4, cream),
    FITTINGS.slice(0, Math.min(level, 2)).join(''),
    // Within each coat, a star for each level.
    repeat(level ? (level % 3) + 1 : 0, (index) =>
      shrunk(path(starOutline(5, 7, 3.6), butter[0], FINE), (index - (level % 3) / 2) * 16, -130),
    ),
  ].join('');
}
