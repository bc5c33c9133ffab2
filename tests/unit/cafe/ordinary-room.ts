import { DISH_IDS } from '../../../shared/cafe/content/dishes';
import { ORDINARY_DAY } from '../../../shared/cafe/content/ordinary-day';
import { stationAt } from '../../../shared/cafe/counter';

/** Where things stand on an ordinary day. */
export const PLAN = ORDINARY_DAY.floorPlan;
export const { floor: FLOOR, door: DOOR } = PLAN;
export const BIN = PLAN.bins[0]!;
export const TABLES = PLAN.tables.map(({ x, y }) => ({ x, y }));
export const STATIONS = Object.fromEntries(DISH_IDS.map((dish, index) => [dish, stationAt(PLAN, index)]));
