import { DISH_IDS, type DishId } from './dishes';

/** The floor plan, shared by the rules and the art. A person's point is between their feet. */
export interface Point {
  x: number;
  y: number;
}

export const ROOM = { width: 1280, height: 680 };
export const FLOOR = { left: 118, right: 1162, top: 284, bottom: 664 };
export const DOOR: Point = { x: 152, y: 262 };
export const BIN: Point = { x: 1156, y: 262 };
export const COUNTER = { left: 232, width: 888, front: 262 };
export const STATION_WIDTH = COUNTER.width / DISH_IDS.length;

/** The rows are staggered, so that no bubble hides a table. */
export const TABLES: readonly Point[] = [
  { x: 450, y: 446 },
  { x: 750, y: 446 },
  { x: 1050, y: 446 },
  { x: 300, y: 610 },
  { x: 600, y: 610 },
  { x: 900, y: 610 },
];

/** In the same order, for screen readers. */
export const TABLE_NAMES = [
  'back left',
  'back middle',
  'back right',
  'front left',
  'front middle',
  'front right',
];

/** A table and its chair keep feet `radius` away from a line that runs `halfLength` to either side. */
export const TABLE_FOOTPRINT = { halfLength: 26, radius: 44 };
/** How far behind a table's middle its customer sits. */
export const SEAT_SETBACK = 14;

/** Where each dish stands. The menu grows outwards from the middle, so the early days have short walks. */
export const STATIONS = Object.fromEntries(
  DISH_IDS.map((dish, index) => {
    const side = index % 2 === 0 ? -1 : 1;
    const offset = (side * (Math.floor(index / 2) + 0.5) + (DISH_IDS.length % 2) / 2) * STATION_WIDTH;
    return [dish, { x: COUNTER.left + COUNTER.width / 2 + offset, y: COUNTER.front }];
  }),
) as Record<DishId, Point>;
