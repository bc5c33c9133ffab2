import type { Donut, IngredientId } from '../../../shared/recipes/content/ingredients';
import { drawing } from '../drawing';
import { ball, FINE, form, shrunk, slab, tube, twinkle } from '../forms';
import { PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { bareRing } from './donuts';
import { GLAZE_ART } from './glazes';
import { TOPPING_ART } from './toppings';

const { blueberry, butter, cherry, chocolate, cream, leaf, sky, steel, wood } = PAINT;
const THIN = 'stroke-width="2"';

/** Pieces of a topping, each at [x, y, turn]. */
function heap(
  topping: Donut['topping'],
  scale: number,
  ...places: [x: number, y: number, turn: number][]
): string {
  const { edge, piece } = TOPPING_ART[topping];
  const pieces = places.map(([x, y, turn], index) => shrunk(piece(index), x, y, scale, turn));
  return `<g stroke="${edge}" stroke-width="2">${pieces.join('')}</g>`;
}

const mintLeaf = path('M0 0q-10-9 0-20q10 11 0 20z', leaf[2], FINE) + streak('M0 -3v-11', leaf[0], 1.2);
const berry =
  ball(0, 0, 6.5, GLAZE_ART.blueberry.paint) + path('M-1 -1l3 2M2 -1l-3 2', 'none', 'stroke-width="1.2"');

// Each glaze has its own vessel, with what it is made from beside it. All are about the origin, 46 across.
const INGREDIENT_ART: Record<IngredientId, string> = {
  raised: bareRing('raised', 47),
  cocoa: bareRing('cocoa', 47),
  cruller: bareRing('cruller', 47),
  mochi: bareRing('mochi', 47),
  gingerbread: bareRing('gingerbread', 47),
  cloud: bareRing('cloud', 47),

  vanilla: [
    tube('M-12 -10q-11 0-8 11q1 6 7 7', cream[0], 2),
    form('M-13 -19h20l8-2-6 10q7 12 5 24q-1 7-14 7t-15-7q-2-12 4-23z', GLAZE_ART.vanilla.paint, 3),
    tube('M0 20q14-2 20-20', chocolate[2], 0.5),
    shrunk(
      repeat(5, (petal) => shrunk(path('M0 0q-6-5 0-11q6 6 0 11z', butter[0], FINE), 0, 0, 1, petal * 72)) +
        disc(0, 0, 2.6, butter[2], FINE),
      11,
      11,
    ),
  ].join(''),
  strawberry: [
    slab(-19, -13, 31, 33, 8, PAINT.strawberry),
    path('M-17 -20h27l4 10q-4 3-9 0q-4 4-8.5 0q-4.5 4-8.5 0q-5 3-9 0z', cream[0], THIN),
    streak('M-10 -18l-1 5M-3.5 -18v5M3 -18l1 5', cherry[0], 2.4),
    path('M11 22q-12-7-10-16q2-5 10-4q8-1 10 4q2 9-10 16z', cherry[1], THIN),
    streak('M7 10v.5M15 10v.5M11 12v.5M9 16v.5M13 16v.5', butter[0], 1.5),
    path('M11 6l-7-2 4-2 3-4 3 4 4 2z', leaf[1], FINE),
  ].join(''),
  lemon: [
    form('M-11 -16h10v7q9 5 9 14v10q0 5-5 5h-18q-5 0-5-5v-10q0-9 9-14z', GLAZE_ART.lemon.paint, 3),
    box(-12, -22, 12, 7, 2, leaf[1], THIN),
    disc(10, 10, 11.5, butter[1], THIN) +
      disc(10, 10, 8.5, cream[0], FLAT) +
      disc(10, 10, 7, GLAZE_ART.lemon.paint[1], FLAT),
    streak('M10 3v14M4 6.5l12 7M4 13.5l12-7', cream[0], 1.4),
  ].join(''),
  honey: [
    tube('M5 -8l12-12', wood[0], 2.5),
    form('M-13 -8q-9 6-8 16q2 13 21 13t21-13q1-10-8-16z', GLAZE_ART.honey.paint, 4),
    box(-16, -13, 32, 7, 3.5, wood[0], THIN),
    path('M-10 -13h14v9a2.5 2.5 0 0 1-5 0v-2q-2-2-4 0q-5 2-5-3z', butter[1], FINE),
    oval(-2, 3, 3, 4, '#fff', 'stroke-width="1.2"') + oval(3, 3, 3, 4, '#fff', 'stroke-width="1.2"'),
    oval(0, 10, 8, 5.5, butter[0], FINE) + path('M-2 5.5v9M3 5.5v9', 'none', 'stroke-width="2.2"'),
  ].join(''),
  mint: [
    shrunk(mintLeaf, -1, -4, 0.9, -52) + shrunk(mintLeaf, 1, -4, 0.9, 52) + shrunk(mintLeaf, 0, -3),
    form('M-18 -3h36l-4 20q-1 4-5 4h-18q-4 0-5-4z', GLAZE_ART.mint.paint, 4),
    box(-21, -6, 42, 7, 3.5, GLAZE_ART.mint.paint[0], THIN),
    twinkle(0, 11, 6),
  ].join(''),
  blueberry: [
    tube('M10 -10q12-2 9 11', steel[0], 2),
    form('M-21 -18h32q4 12 3 26q0 10-15 10t-15-10q-1-10 1-17z', GLAZE_ART.blueberry.paint, 3),
    path('M-21 -18h32l1.5 6h-29z', steel[0], THIN),
    `<g stroke-width="1.8">${shrunk(berry, 9, 7) + shrunk(berry, 3, 16) + shrunk(berry, 15, 16)}</g>`,
  ].join(''),

  sprinkles: [
    box(-14, -10, 28, 32, 6, cream[0]),
    heap('sprinkles', 0.52, [-6, -3, 30], [6, 0, -60], [-6, 6, -30], [6, 8, 20], [-5, 15, 50], [5, 16, -20]),
    form('M-14 -9v-4q1-9 14-9t14 9v4z', steel, 3),
    path('M-6 -15h0M0 -17h0M6 -15h0', 'none', 'stroke-width="2.4"'),
  ].join(''),
  nuts: [
    heap('nuts', 0.8, [0, -12, 0], [-10, -2, -30]) + heap('nuts', 0.8, [10, -2, 30]),
    form('M-22 4h44q-2 17-22 17t-22-17z', PAINT.mint, 3),
  ].join(''),
  coconut: [
    form('M-21 -1q0 22 21 22t21-22z', chocolate, 3),
    streak('M-12 9l2 5M-3 11v6M7 11l-1 5M14 8l-2 4', wood[0], 1.5),
    oval(0, -1, 21, 8, '#fff') + oval(0, -1, 14, 4, cream[2], FLAT),
    heap('coconut', 0.75, [-7, -6, -20], [7, -8, 10], [-3, -14, 15], [9, -17, -30]),
  ].join(''),
  petals: [
    tube('M-17 4c0-33 34-33 34 0', wood[0], 1.5),
    heap('petals', 0.65, [0, -7, 0], [-11, -2, -35], [11, -2, 35], [-2, 2, -10]),
    form('M-21 4h42l-5 17h-32z', wood, 3),
    streak('M-16 12h32M-8 6l1 13M0 6v13M8 6l-1 13', wood[2], 1.5),
  ].join(''),
  salt: [
    heap('salt', 0.72, [1, -12, 40], [-2, -2, 10], [-11, -1, -25], [10, -2, 25]),
    form('M-22 3h44q0 18-14 18h-16q-14 0-14-18z', [sky[1], sky[2], blueberry[2]], 3),
    streak('M-14 12q3.5-5 7 0q3.5 4 7 0q3.5-5 7 0q3.5 4 7 0', '#fff', 2),
    twinkle(16, -16, 6, '#fff', 'stroke-width="1.2"'),
  ].join(''),
  stardust: [
    box(-5, -22, 10, 8, 2, wood[0], THIN),
    form('M-6 -15h12v5a16 16 0 1 1-12 0z', ['#8794e3', '#45448f', '#33306e'], 3),
    heap('stardust', 0.62, [-3, 8, 0], [7, 0, 20]),
    disc(8, 13, 1.2, butter[0], FLAT) + disc(-7, -2, 1.2, butter[0], FLAT),
    twinkle(17, -14, 5.5, butter[1], 'stroke-width="1.2"'),
  ].join(''),
};

/** A dough, glaze or topping on its own, 48 px. */
export function drawIngredient(id: IngredientId): string {
  return drawing(48, 48, shrunk(INGREDIENT_ART[id], 24, 24));
}
