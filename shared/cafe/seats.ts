import { memoize, memoizeByObject } from '../basics/memoize';
import type { FloorPlan } from './content/floor-plans';
import { SEAT_SETBACK, type Point } from './content/room';
import { findRoute, routeLength } from './routes';

interface Way {
  /** The turning points from the door to the seat, and those from the seat back out. */
  inward: Point[];
  outward: Point[];
  seat: Point;
  length: number;
}

/** Customers slip in sideways, between chair and table. */
const besideSeat = ({ x, y }: Point): Point => ({ x: x - 80, y });

const waysOf = memoizeByObject((plan: FloorPlan) =>
  plan.tables.map((table): Way => {
    const doormat = { x: plan.door.x, y: plan.floor.top + 30 };
    const seat = { x: table.x, y: table.y - SEAT_SETBACK };
    const between = [doormat, ...findRoute(plan, doormat, [besideSeat(seat)])];
    const inward = [...between, seat];
    return {
      inward,
      outward: [...between.toReversed(), plan.door],
      seat,
      length: routeLength(plan.door, inward),
    };
  }),
);

/** The turning points from one table's seat to another's. */
export const wayBetweenSeats = memoizeByObject((plan: FloorPlan) =>
  memoize((from: number, to: number): Point[] => {
    const start = besideSeat(wayToSeat(plan, from).seat);
    const { seat } = wayToSeat(plan, to);
    return [start, ...findRoute(plan, start, [besideSeat(seat)]), seat];
  }),
);

export function wayToSeat(plan: FloorPlan, table: number): Way {
  const way = waysOf(plan)[table];
  if (!way) throw new Error(`There is no table ${table}`);
  return way;
}
