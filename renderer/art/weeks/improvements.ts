import { FLOOR_PLANS } from '../../../shared/cafe/content/floor-plans';
import type { ImprovementId } from '../../../shared/weeks/content/improvements';
import { drawing } from '../drawing';
import { FINE, form, mirrored, shrunk, slab, tube, twinkle } from '../forms';
import { PAINT, type Paint } from '../palette';
import { box, disc, oval, path, repeat, streak } from '../shapes';
import { dish, plate, THIN } from './cards/props';
import { drawFloorPlan } from './floor-plan';

const { blueberry, butter, cherry, chocolate, cream, leaf, mint, plum, slate, strawberry, wood } = PAINT;

const playingCard = (paint: Paint, x: number, y: number, turn: number) =>
  shrunk(
    box(-15, -21, 30, 42, 4, cream[0]) +
      box(-10, -16, 20, 18, 2, paint[1], FINE) +
      streak('M-9 10h18', paint[2], 3),
    x,
    y,
    1,
    turn,
  );

const emblem = (...shapes: string[]) => drawing(120, 104, shrunk(shapes.join(''), 60, 52));

const seat = (paint: Paint) =>
  mirrored(tube('M13 12v24', wood[1], 3.5)) +
  slab(-17, -32, 34, 38, 11, paint) +
  slab(-20, 4, 40, 11, 5, paint);

const PICTURES: Record<ImprovementId, () => string> = {
  horseshoe: () => drawFloorPlan(FLOOR_PLANS.horseshoe),
  twoRooms: () => drawFloorPlan(FLOOR_PLANS.twoRooms),
  redeal: () =>
    emblem(
      tube('M38 18a42 42 0 1 1 0-36', blueberry[1], 4) + path('M24 -14l24 10 2-25z', blueberry[1]),
      playingCard(mint, -11, 0, -12) + playingCard(strawberry, 9, 2, 10),
    ),
  fourthCard: () =>
    emblem(
      slab(-34, -8, 68, 52, 5, wood) + slab(-39, -14, 78, 12, 4, cherry),
      playingCard(butter, 2, -28, 10) + slab(-39, -12, 78, 10, 4, cherry),
      box(-18, 8, 36, 22, 3, cream[0], THIN) + streak('M-10 15h20M-10 23h13', wood[1], 2.5),
    ),
  peek: () =>
    emblem(
      plate(0, 36, 46) + tube('M30 -4q22-2 17 14t-22 12', plum[1], 4),
      form('M-36 -10h72q0 46-36 46t-36-46z', plum) + oval(0, -10, 36, 14, cream[0]),
      repeat(4, (index) =>
        shrunk(
          path('M-6 0q6-7 12 0q-6 7-12 0z', leaf[2], FINE),
          index * 13 - 20,
          (index % 2) * 6 - 13,
          1,
          index * 50,
        ),
      ),
      twinkle(-18, -38, 8, butter[1], FINE) + twinkle(14, -40, 6, butter[1], FINE),
    ),
  swapEvent: () =>
    emblem(
      box(-38, -10, 76, 46, 0, slate[0]) + box(-9, 10, 18, 26, 3, chocolate[1], THIN),
      mirrored(box(14, -10, 8, 46, 1, cream[0], THIN) + box(30, -10, 8, 46, 1, cream[0], THIN)),
      form('M-46 -10l46-34 46 34z', cream) +
        disc(0, -22, 8, butter[0], THIN) +
        path('M0 -27v5h4', 'none', FINE),
      slab(-46, 35, 92, 9, 2, cream),
    ),
  secondSitting: () =>
    emblem(shrunk(seat(cherry), -25, 0), shrunk(seat(mint), 25, 6), twinkle(42, -38, 8, butter[1], FINE)),
  dropTwist: () =>
    emblem(
      form(`M-48 44v-22${'h19v-16'.repeat(4)}h19v86z`, wood),
      path('M4 44v-40l32-22v62z', chocolate[2]) + dish('tea', 21, 43, 0.5),
      path('M4 44v-40l-18 10v35z', mint[1]) + disc(-8, 30, 2, butter[1], FINE),
    ),
};

export function drawImprovement(id: ImprovementId): string {
  return PICTURES[id]();
}
