import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import { BACK_WALL, ROOM } from '../../../shared/cafe/content/room';
import { bin, stockPile } from '../cafe/clutter';
import { DISH_ART } from '../cafe/dishes';
import { chair, table } from '../cafe/tables';
import { drawing } from '../drawing';
import { shrunk } from '../forms';
import { PAINT } from '../palette';
import { box, FLAT, repeat, streak } from '../shapes';

const { cherry, dough, mint, strawberry, wood } = PAINT;

/** The part of the room that differs from plan to plan, with enough of the back wall to know it by. */
const CROP = { left: 90, top: 150, width: 1110, height: 530 };
const SCALE = 0.3;
const BOLD = 'stroke-width="6"';
const SAMPLES = [DISH_ART.tea, DISH_ART.croissant, DISH_ART.donut, DISH_ART.coffee, DISH_ART.cupcake];

/** The room in miniature, with everything where the plan puts it. */
export function drawFloorPlan({ counter, door, bins, tables, obstacles }: FloorPlan): string {
  const standing = [
    ...bins.map((at) => ({ ...at, shapes: bin })),
    ...obstacles.map((at) => ({ ...at, shapes: stockPile })),
    ...tables.map((at) => ({ ...at, shapes: chair + table(['tablecloths']) })),
  ];
  const room = [
    box(0, 0, ROOM.width, ROOM.height, 0, dough[1], FLAT),
    repeat(6, (row) => streak(`M0 ${BACK_WALL + 66 * (row + 1)}H${ROOM.width}`, dough[2], 3)),
    box(0, 0, ROOM.width, BACK_WALL, 0, mint[0], BOLD),
    box(door.x - 42, 0, 84, BACK_WALL, 4, cherry[1], BOLD),
    box(counter.left, BACK_WALL - 40, counter.width, 44, 4, strawberry[1], BOLD),
    box(counter.left - 6, BACK_WALL - 56, counter.width + 12, 24, 8, wood[0], BOLD),
    ...SAMPLES.map((shapes, index) =>
      shrunk(
        shapes,
        counter.left + (counter.width * (index + 1)) / (SAMPLES.length + 1),
        BACK_WALL - 44,
        1.3,
      ),
    ),
    ...standing
      .toSorted((one, other) => one.y - other.y)
      .map(({ x, y, shapes }) => shrunk(`<g stroke-width="4">${shapes}</g>`, x, y, 1.2)),
  ];
  return drawing(
    CROP.width * SCALE,
    CROP.height * SCALE,
    shrunk(room.join(''), -CROP.left * SCALE, -CROP.top * SCALE, SCALE),
  );
}
