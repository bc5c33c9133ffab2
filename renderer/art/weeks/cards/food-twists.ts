import { donut, lyingDonut } from '../../donut';
import { ball, FINE, form, mirrored, shrunk, slab, tube, twinkle } from '../../forms';
import { INK, PAINT } from '../../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../../shapes';
import { card, dish, plate } from './props';

const { apricot, butter, cherry, cream, dough, leaf, mint, sky, slate, steel, strawberry, wood } = PAINT;

const rays = repeat(7, (index) => shrunk(streak('M0 -33v-9', apricot[2], 4), 0, 0, 1, index * 30 - 105));

/** The twists that change the menu, or how much of it is wanted. */
export const FOOD_TWISTS = {
  'short-menu': card(
    strawberry,
    shrunk(
      path('M-28 -40h56v52l-9 5-9-5-10 5-10-5-9 5-9-5z', cream[0]) +
        dish('donut', -14, -15, 0.4) +
        dish('coffee', -13, 7, 0.42) +
        streak('M3 -25h17M3 -2h17', wood[1], 3),
      -10,
      -2,
      1,
      -8,
    ),
    shrunk(
      [-1, 1]
        .map((side) =>
          shrunk(
            path('M-4 -4l-40 4 40 4h10v-8z', steel[0]) + tube('M6 0a9 8 0 1 1 0 .1z', cherry[1], 3),
            0,
            0,
            1,
            side * 22,
          ),
        )
        .join('') + disc(0, 0, 2, INK, FLAT),
      26,
      30,
    ),
  ),
  'long-menu': card(
    leaf,
    form('M-34 -40h48v56q0 12 18 12h14q9 0 9 9t-9 9h-44q-36 0-36-30z', cream, 3),
    slab(-41, -48, 62, 11, 5, wood),
    (['pretzel', 'pie', 'lemonade'] as const)
      .map(
        (id, index) => dish(id, -21, index * 21 - 16, 0.38) + streak(`M-6 ${index * 21 - 24}h13`, wood[1], 3),
      )
      .join(''),
    dish('croissant', 2, 46, 0.38) + dish('cupcake', 24, 45, 0.32),
    disc(46, 37, 9, cream[2]) + path('M46 37q4-4 0-5', 'none', FINE),
  ),
  'family-portions': card(
    mint,
    plate(0, 33, 54),
    dish('pie', -20, 32, 1.2),
    dish('pie', 22, 40, 1.2),
    streak('M-26 -20q-6-6 0-11t0-10M0 -16q-6-6 0-11t0-10M26 -12q-6-6 0-11t0-10', '#fff', 4),
  ),
  takeaway: card(
    sky,
    groundShadow(3, 44, 50),
    tube('M-28 -22c0-28 30-28 30 0', cream[0], 2.5),
    form('M-42 -22h58l4 66h-66z', dough, 6),
    shrunk(donut(), -14, 12, 0.9),
    form('M20 0h32l-5 44h-22z', cream, 3),
    path('M21.5 13h29l-2 18h-25z', mint[2], FINE),
    slab(17, -8, 38, 9, 4, cherry),
  ),
  'coffee-morning': card(
    butter,
    shrunk(rays + ball(0, 0, 26, apricot), -10, -4),
    plate(4, 38, 42),
    dish('coffee', 10, 41, 1.5),
  ),
  'glazing-bar': card(
    sky,
    plate(-8, 37, 44),
    shrunk(lyingDonut(), -8, 22, 1.8),
    tube('M-2 -26q-12 4-11 34', strawberry[1], 6),
    shrunk(
      tube('M16 -10q14 0 12 10t-12 10', steel[1], 3.5) +
        form('M-24 -20h40v34q0 6-6 6h-20q-6 0-6-6v-22z', steel) +
        box(-15, -2, 30, 7, 0, strawberry[1], FLAT),
      25,
      -24,
      0.95,
      -52,
    ),
  ),
  'pancake-day': card(
    apricot,
    tube('M24 26l28 10', wood[1], 6),
    path('M-52 20q2 22 40 22t40-22z', slate[2]) + oval(-12, 20, 40, 11, slate[0]),
    shrunk(
      form('M-32 4q4-22 34-18t30 14q-10 16-34 10t-30-6z', [butter[0], dough[0], dough[2]]) +
        oval(0, -4, 18, 5, wood[0], FLAT) +
        box(-6, -13, 12, 8, 2, butter[1], FINE),
      -6,
      -26,
      1.1,
      -18,
    ),
    path('M-46 4q-6-10-2-20M30 0q10-10 10-24M-12 2v-6'),
  ),
  'second-helpings': card(
    leaf,
    plate(0, 26, 34),
    dish('cupcake', 0, 27, 1),
    tube('M-40 24a44 42 0 1 1 84-16', cherry[1], 5),
    path('M32 4l11 20 14-18z', cherry[1]),
    mirrored(twinkle(24, -14, 5)),
  ),
};
