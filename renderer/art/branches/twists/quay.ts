import type { GoodId } from '../../../../shared/branches/content/goods';
import { donut } from '../../donut';
import { drawing } from '../../drawing';
import { FINE, form, shrunk, slab, tube } from '../../forms';
import { PAINT, type Paint } from '../../palette';
import { BIRD, CLOUD, glow, house } from '../../regulars/scenes/scenery';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';
import { GOOD_ART } from './goods';

const { apricot, blueberry, butter, cherry, cream, dough, leaf, mint, sky, slate, steel, strawberry, wood } =
  PAINT;

const HULLS: Paint[] = [cherry, blueberry, mint];
const STONE = ['#e6dccb', '#cfc2ad', '#ab9c88'] as const;

/** Bound to the right. With no cargo to fetch, it lies with its sails furled. */
export function drawShip(berth: number, good: GoodId | null): string {
  const hull = HULLS[berth % HULLS.length] ?? cherry;
  const sails = good
    ? [
        form('M40 -84q24 26 28 52l-32-4q8-24 4-48z', strawberry, 3),
        form('M-34 -96h60q14 30 0 60h-60q10-30 0-60z', cream, 4),
        shrunk(GOOD_ART[good], 1, -66, 0.9),
      ]
    : [
        path('M-3 -100L-54 -34M-3 -100L34 -84L70 -32', 'none', FINE),
        form('M-34 -96q2 14 15 7q8 9 15 0q8 9 15 0q13 7 15-7z', cream, 2),
        slab(-28, -42, 20, 20, 2, dough) + slab(4, -38, 17, 16, 2, dough),
      ];
  const ship = [
    tube('M-3 -24v-88M36 -24v-62M52 -26l20-7', wood[1], 3),
    path('M-3 -114l-24 5 24 6z', hull[1], FINE),
    ...sails,
    tube('M-37 -96h66', wood[2], 2.5),
    form('M-62 -38h22l4 12h96q-4 24-22 30h-80q-16-10-20-42z', hull, 5),
    streak('M-54 -17h106', butter[1], 3),
    repeat(3, (index) => disc(-6 + index * 17, -8, 3.5, sky[0], FINE)),
    shrunk(donut(), -34, -11, 0.45),
    path('M-68 4q8-8 17-2t17 0t17 0t17 0t17 0t17 0t17 0t17 2q-66 12-136 0z', '#ffffffe0', FLAT),
  ];
  return drawing(150, 130, shrunk(ship.join(''), 73, 118));
}

export function drawJetty(): string {
  const post = (x: number) => oval(x + 5, 55, 11, 3, '#fffa', FLAT) + slab(x, 8, 11, 47, 3, wood);
  return drawing(
    120,
    60,
    post(34) + post(100),
    slab(-6, 22, 124, 13, 2, wood),
    repeat(7, (index) => streak(`M${8 + index * 15} 24v9`, wood[2], 1.5)),
    tube('M100 14h11M100 18h11', dough[0], 1.5),
    slab(56, 3, 18, 19, 6, apricot) + streak('M58 9h14M58 16h14', slate[1], 1.5),
  );
}

/** Tiles downwards. */
export function drawQuayWall(): string {
  const course = (y: number, joint: number) =>
    slab(-8, y, joint + 8, 24, 3, STONE) + slab(joint, y, 46 - joint, 24, 3, STONE);
  return drawing(56, 48, box(0, 0, 53, 48, 0, '#fff7', FLAT), course(0, 12), course(24, 26));
}

/** Tiles both ways. */
export function drawWaves(): string {
  const wave = (x: number, y: number) => streak(`M${x} ${y}q7-7 14 0q7-7 14 0`, '#ffffff70', 2.5);
  return drawing(
    190,
    96,
    wave(14, 20),
    wave(112, 44),
    wave(52, 78),
    streak('M150 84h18M76 12h14', '#2d6fa030', 2.5),
  );
}

/** The town, the lighthouse and far islands, standing on the horizon. The sky is left to the page. */
export function drawShore(): string {
  const houses: [Paint, Paint, number][] = [
    [strawberry, blueberry, 150],
    [butter, cherry, 196],
    [mint, slate, 136],
    [cream, apricot, 170],
  ];
  const lighthouse = [
    glow(0, -92, 46),
    form('M-17 0l6-80h22l6 80z', cream, 3),
    path('M-15.5 -18l1.3-18h28.4l1.3 18zM-13 -52l1.2-16h23.6l1.2 16z', cherry[1], FINE),
    box(-9, -100, 18, 18, 2, butter[1]) + path('M-13 -100l13-13 13 13z', cherry[1]),
    box(-16, -84, 32, 6, 2, slate[1]),
  ].join('');
  return drawing(
    900,
    170,
    glow(700, 120, 110) + disc(700, 120, 30, butter[0], FLAT),
    shrunk(CLOUD, 250, 50, 0.8) + shrunk(CLOUD, 480, 80, 0.6) + shrunk(CLOUD, 830, 110, 0.7),
    path('M470 170q50-36 96-14q40-26 90 14zM730 170q40-44 84-22q50-28 86 6v16z', blueberry[0], FLAT),
    path('M0 170V70q120-30 200 34t150 66z', leaf[1], FLAT),
    ...houses.map(([wall, roof, height], index) =>
      shrunk(`<g stroke-width="4">${house(wall, roof, height, sky[0])}</g>`, 32 + index * 56, 158, 0.5),
    ),
    shrunk(lighthouse, 342, 156),
    repeat(10, (index) => slab(index * 38 - 6, 155, 38, 14, 3, STONE)),
    shrunk(BIRD, 420, 52) + shrunk(BIRD, 446, 70, 0.8) + shrunk(BIRD, 280, 90, 0.7),
  );
}

/** A cloud with its cheeks full, blowing one good towards the quay. */
export function drawTradeWind(good: GoodId): string {
  return drawing(
    130,
    64,
    streak('M68 36H50M66 28q-14-2-12-12M66 44q-14 2-12 11', '#fff', 3.5),
    form(
      'M82 52a14 14 0 0 1-4-27a17 17 0 0 1 31-10a14 14 0 0 1 14 18a11 11 0 0 1-7 19z',
      ['#fff', '#fff', steel[1]],
      3,
    ),
    path('M86 29q3-4 6 0M101 28q3-4 6 0', 'none', FINE) + disc(84, 40, 3, cherry[2], FINE),
    disc(101, 39, 6, strawberry[0], FLAT),
    shrunk(GOOD_ART[good], 26, 34, 0.95, -10),
  );
}
