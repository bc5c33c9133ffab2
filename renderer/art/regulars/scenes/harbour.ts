import { crate, donutBoxes } from '../../cafe/clutter';
import { donut } from '../../donut';
import { FINE, form, shrunk, slab, tube } from '../../forms';
import { PAINT } from '../../palette';
import { path, repeat, streak } from '../../shapes';
import { BIRD, CLOUD, glow, house, land, pane, rail, strew, wash, type Backdrop } from './scenery';

const { apricot, blueberry, butter, cherry, cream, dough, sky, slate, steel, strawberry, wood } = PAINT;

export function harbour(): Backdrop {
  const lighthouse = [
    form('M-80 0q8-34 44-34h70q34 4 50 34z', [steel[1], steel[2], slate[0]], 6),
    form('M-28 -30l10-130h36l10 130z', cream, 6) +
      path('M-26 -56l2-26h48l2 26zM-22 -108l2-26h40l2 26z', cherry[1], FINE),
    pane(-14, -188, 28, 26, butter[0]) +
      slab(-25, -164, 50, 8, 2, slate) +
      form('M-21 -188l21-20 21 20z', cherry) +
      path('M-7 -30v-14q7-9 14 0v14z', wood[2], FINE),
  ].join('');
  const boat = [
    tube('M0 -30v-170', wood[1], 3) + path('M2 -202l28 8-28 8z', cherry[1], FINE),
    form('M7 -180q62 60 70 132h-70z', cream, 6) + form('M-7 -166q-30 56-68 118h68z', strawberry, 5),
    form('M-96 -40q96 12 190-4q-8 36-34 46h-126q-22-12-30-42z', blueberry, 6) +
      streak('M-86 -28q86 10 170-3', cream[0], 3),
    shrunk(donut({ icing: cream, topping: 'none' }), 30, -14, 0.55),
    streak('M-84 3q14 7 28 0t28 0t28 0t28 0t28 0t28 0', '#fff', 3),
  ].join('');
  const bollard =
    slab(-13, -60, 26, 60, 5, wood) + tube('M-14 -40q14 6 28 0M-14 -33q14 6 28 0', dough[0], 2.5);
  const gull =
    path('M-3 0v-8M4 0v-8', 'none', FINE) +
    path('M-22 -20q12 4 22-4q0-14 10-13q8 1 7 12q0 18-18 17q-14 0-21-12z', '#fff') +
    path('M-14 -18q12-4 20-2q-4 12-20 2z', steel[1], FINE) +
    path('M17 -32l9 3-9 2z', apricot[1], FINE) +
    path('M11 -31h.1');
  return {
    haze: '#f2f8ff40',
    shapes: [
      wash(0, 224, sky[1], sky[0], '#ffe9cf'),
      shrunk(CLOUD, 290, 70, 1.1) +
        shrunk(CLOUD, 760, 84, 1.2) +
        shrunk(CLOUD, 530, 46, 0.6) +
        shrunk(BIRD, 520, 96) +
        shrunk(BIRD, 548, 116, 0.7) +
        shrunk(BIRD, 860, 40),
      land('M0 130q120-20 220 40q50 30 110 50H720q120-50 240-36', '#b9dcb4'),
      [strawberry, butter, cream, sky]
        .map((wall, index) =>
          shrunk(
            house(wall, index % 2 ? blueberry : cherry, 170 - (index % 3) * 20, sky[0]),
            36 + index * 60,
            220,
            0.52,
          ),
        )
        .join(''),
      wash(218, 130, '#8ccbe6', '#6bb0d8'),
      strew(34, 230, 100, (x, y) => streak(`M${x} ${y}q8 5 16 0q8 5 16 0`, '#e0f3fbb0', 2)),
      shrunk(lighthouse, 610, 244) + shrunk(boat, 424, 300) + shrunk(boat, 850, 240, 0.3),
      rail(348, 80, wood[0]) +
        streak(
          repeat(25, (plank) => `M${plank * 48 - 96} 358L${plank * 62 - 264} 420`),
          wood[1],
          2,
        ) +
        rail(344, 13, wood[1]),
      tube('M0 322q160 46 310 0M650 322q160 46 310 0', dough[0], 3) +
        shrunk(bollard, 310, 362) +
        shrunk(bollard, 650, 362) +
        shrunk(gull, 310, 302),
      shrunk(donutBoxes, 590, 396) +
        shrunk(crate(butter), 120, 396, 1.2) +
        shrunk(crate(apricot), 850, 396, 1.2),
    ],
    lights: [glow(610, 68, 60)],
  };
}
