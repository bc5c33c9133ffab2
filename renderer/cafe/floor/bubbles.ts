import type { Point } from '../../../shared/cafe/content/room';
import type { CustomerView, ShiftView } from '../../../shared/cafe/views/shift';
import { PAINT } from '../../art/palette';
import { bubbleSprite, DISH_SPACING, dishSprite, PROPS } from './cast';
import { CROSS, spread, WORRIED } from './figures';
import type { Marks } from './marks';

/** From a seated customer's feet up to the tip of their bubble's tail. */
const BUBBLE_RISE = 104;
const POP_STEPS = 8;

export function paintBubbles(marks: Marks, shift: ShiftView, bounce: number): void {
  for (const customer of shift.customers) {
    if (customer.order.length === 0) continue;
    const rising = Math.max(0, 1 - customer.steps / POP_STEPS);
    const fidget = customer.patience < CROSS && !shift.relaxed ? Math.sin(customer.steps / 3) * 1.5 : 0;
    const tip = { x: customer.x + fidget * bounce, y: customer.y - BUBBLE_RISE + rising * 14 * bounce };
    paintBubble(marks, customer, tip, shift.player);
  }
}

export function isOnBubble(point: Point, { x, y, order }: CustomerView): boolean {
  const [left, top, width] = bubbleSprite(order.length).box;
  const [across, down] = [point.x - x - left, point.y - (y - BUBBLE_RISE)];
  return order.length > 0 && across >= 0 && across <= width && down >= top && down <= 0;
}

function paintBubble(
  marks: Marks,
  { order, patience, fresh }: CustomerView,
  { x, y }: Point,
  player: ShiftView['player'],
): void {
  const width = order.length * DISH_SPACING;
  // The paper thins while the player is behind it. The order on it does not.
  const hidesPlayer = Math.abs(player.x - x) < width / 2 + 30 && player.y > y - 80 && player.y < y + 80;
  marks.faded(hidesPlayer ? 0.62 : 1, () => marks.sprite(bubbleSprite(order.length), x, y));

  const carried = [...player.tray];
  order.forEach((dish, index) => {
    const middle = x + spread(index, order.length) * DISH_SPACING;
    if (carried.includes(dish)) {
      carried.splice(carried.indexOf(dish), 1);
      marks.box(middle - 27, y - 82, 54, 53, 12, PAINT.butter[0], false);
    }
    marks.sprite(dishSprite(dish, 'ordered'), middle, y - 31);
  });

  const colour = patience < CROSS ? PAINT.cherry[1] : patience < WORRIED ? PAINT.butter[2] : PAINT.leaf[2];
  marks.box(x - width / 2, y - 27, width, 11, 6, PAINT.cream[2]);
  if (patience > 0)
    marks.box(x - width / 2 + 1.2, y - 25.8, Math.max(4, (width - 2.4) * patience), 8.6, 4, colour, false);
  if (fresh) marks.sprite(PROPS.star, x + width / 2 + 7, y - 82);
}
