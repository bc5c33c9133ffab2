import type { DishId } from '../../../shared/cafe/content/dishes';
import { BIN, FLOOR, STATION_WIDTH, STATIONS, TABLES, type Point } from '../../../shared/cafe/content/room';
import type { Target } from '../../../shared/cafe/shift-state';
import type { ShiftView } from '../../../shared/cafe/views/shift';
import { COUNTER_TOP } from '../../art/cafe/room';
import { INK, PAINT } from '../../art/palette';
import { isOnBubble } from './bubbles';
import { PROPS } from './cast';
import type { Marks } from './marks';

const COUNTER_CLICKS_FROM = COUNTER_TOP - 80;

/** What a click at `point` means. A customer and their bubble count as their table. */
export function targetAt(point: Point, dishes: DishId[], shift: ShiftView): Target {
  const isWithin = (x: number, halfWidth: number, top: number, bottom: number) =>
    Math.abs(point.x - x) <= halfWidth && point.y >= top && point.y <= bottom;

  const asking = shift.customers.find((customer) => isOnBubble(point, customer));
  const table = asking?.table ?? TABLES.findIndex(({ x, y }) => isWithin(x, 64, y - 125, y + 42));
  if (table !== -1) return { type: 'table', table };

  const isAtCounter = ({ x }: Point) => isWithin(x, STATION_WIDTH / 2, COUNTER_CLICKS_FROM, FLOOR.top);
  const dish = dishes.find((each) => isAtCounter(STATIONS[each]));
  if (dish) return { type: 'counter', dish };
  return isAtCounter(BIN) ? { type: 'bin' } : { type: 'floor', ...point };
}

/** A ring round whatever would be used. It lies under the people, so it is painted before them. */
export function paintRing(marks: Marks, target: Target, colour: string): void {
  const table = target.type === 'table' && TABLES[target.table];
  if (table) marks.ring(table.x, table.y + 8, 74, 37, colour);
  else if (target.type === 'counter') marks.ring(STATIONS[target.dish].x, COUNTER_TOP - 25, 38, 38, colour);
  else if (target.type === 'bin') marks.ring(BIN.x, BIN.y - 28, 42, 50, colour);
}

/** The clicks still to be carried out, numbered once there are several. */
export function paintErrands(marks: Marks, errands: Point[]): void {
  errands.forEach(({ x, y }, index) => {
    const repeats = errands.slice(0, index).filter((earlier) => earlier.x === x && earlier.y === y).length;
    const top = y === BIN.y ? y - 32 : y - 6;
    if (errands.length === 1) return marks.sprite(PROPS.pointer, x, top);
    const middle = x + repeats * 22;
    marks.box(middle - 15, top - 16, 30, 30, 15, INK);
    marks.words(String(index + 1), middle, top, 24, PAINT.butter[1]);
  });
}

/** For a newcomer at the keyboard: what Space would do here, if anything. */
export function paintPrompt(marks: Marks, { inReach, player, customers }: ShiftView): void {
  const order = customers.find(
    ({ table, order }) => inReach?.type === 'table' && table === inReach.table && order.length > 0,
  )?.order;
  const deed =
    (inReach?.type === 'counter' && player.tray.length === 0 && 'pick up') ||
    (inReach?.type === 'bin' && player.tray.length > 0 && 'bin it') ||
    (order?.some((dish) => player.tray.includes(dish)) && 'serve');
  if (deed)
    marks.words(`Space: ${deed}`, player.x, Math.min(player.y + 22, FLOOR.bottom), 19, PAINT.cream[0]);
}
