import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import { PREPARATIONS, type PreparedDishId } from '../../../shared/cafe/content/preparations';
import { BACK_WALL } from '../../../shared/cafe/content/room';
import { stationAt, stationWidth } from '../../../shared/cafe/counter';
import { FINE, shrunk } from '../forms';
import { PAINT, type Paint } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { UNPREPARED } from './appliances';
import { itemShapes } from './menu-items';

const { chocolate, cream, wood } = PAINT;

/** Where a dish stands on the counter. */
export const COUNTER_TOP = 192;

export function counter(plan: FloorPlan, paint: Paint): string {
  const { left, width } = plan.counter;
  const panel = (index: number) =>
    box(
      left + index * stationWidth(plan) + 9,
      222,
      stationWidth(plan) - 18,
      26,
      6,
      paint[0],
      `stroke="${paint[2]}" stroke-width="2"`,
    );
  return [
    box(left, 205, width, BACK_WALL - 205, 3, paint[1]),
    box(left + 2, 210, width - 4, 8, 0, paint[2], FLAT),
    repeat(plan.counter.stations, panel),
    box(left, BACK_WALL - 8, width, 8, 2, chocolate[1]),
    box(left - 6, 172, width + 12, 40, 8, wood[2]),
    box(left - 6, 172, width + 12, 32, 8, wood[0]),
  ].join('');
}

export function stations(
  plan: FloorPlan,
  dishes: readonly MenuItem[],
  prepared: readonly PreparedDishId[],
): string {
  return repeat(plan.counter.stations, (index) =>
    shrunk(station(dishes[index], prepared), stationAt(plan, index).x, COUNTER_TOP),
  );
}

export const plated = (shapes: string) =>
  oval(0, -2, 32, 9, cream[0], 'stroke-width="2"') + shrunk(shapes, 0, 0, 1.12);

/** A dish that is not on the menu yet leaves an empty glass dome. What is cooked changes, so the floor paints it. */
function station(dish: MenuItem | undefined, prepared: readonly PreparedDishId[]): string {
  const toPrepare = prepared.find((each) => each === dish);
  if (toPrepare) return PREPARATIONS[toPrepare].kind === 'glazed' ? plated(UNPREPARED[toPrepare]) : '';
  if (dish) return plated(itemShapes(dish));
  const glass = `stroke="${wood[2]}" ${FINE}`;
  return [
    oval(0, -2, 26, 7, cream[2], glass),
    disc(0, -35, 3.5, cream[0], glass),
    path('M-21 -3v-8c0-28 42-28 42 0v8q-21 7-42 0z', '#ffffff77', glass),
    streak('M-14 -14q1-8 8-11', '#fff', 2.5),
  ].join('');
}
