import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import type { Point } from '../../../shared/cafe/content/room';
import type { CustomerView } from '../../../shared/cafe/views/shift';
import { PAINT } from '../../art/palette';
import { bubbleSprite, FULL_SIZE_DISHES, leanOf, tipOver, widthOfOrder } from './bubble-shapes';
import { dishSprite, PROPS } from './cast';
import { CROSS, WORRIED } from './figures';
import { spread, type Area } from './layout';
import type { Marks } from './marks';
import type { Scene } from './scene';

/** A bubble, by the point under its middle that is level with the tip of its tail. */
export interface Bubble extends Point {
  customer: CustomerView;
  /** How many dishes wide it is. */
  size: number;
  /** How far to the right of its customer it is. */
  leans: number;
}

const POP_STEPS = 8;

/** Each is over its table even while its customer is on the way there, so that no two ever cross. */
export function bubblesOf({ shift, plan, bounce }: Scene): Bubble[] {
  return shift.customers
    .filter(({ order, silent }) => order.length > 0 || silent)
    .map((customer) => {
      const { table, steps, patience, order } = customer;
      const size = order.length || 1;
      const { x, y } = tipOver(plan, table);
      const leans = leanOf(plan, table, size);
      const rising = Math.max(0, 1 - steps / POP_STEPS) * 8;
      const fidget = patience < CROSS && !shift.relaxed ? Math.sin(steps / 3) * 1.5 : 0;
      return { customer, size, leans, x: x + leans + fidget * bounce, y: y + rising * bounce };
    });
}

/** Where its dishes and its meter are. */
export function areaOfOrder({ x, y, size }: Bubble): Area {
  const half = widthOfOrder(size) / 2;
  return { left: x - half, right: x + half, top: y - 83, bottom: y - 15 };
}

export function isOnBubble(point: Point, { x, y, size }: Bubble): boolean {
  const [left, top, width] = bubbleSprite(size).box;
  const [across, down] = [point.x - x - left, point.y - y];
  return across >= 0 && across <= width && down >= top && down <= 0;
}

/** The paper, with a patch behind each dish that the player has: gold, or pink if it still needs glazing. */
export function paintPaper(marks: Marks, { shift: { player }, rules }: Scene, bubble: Bubble): void {
  const { x, y, size, leans, customer } = bubble;
  marks.faded(customer.stride > 0 ? 0.7 : 1, () => marks.sprite(bubbleSprite(size, leans), x, y));
  const spacing = widthOfOrder(size) / size;
  const [ready, plain] = [[...player.tray], [...(player.plain ?? [])]];
  customer.order.forEach((dish, index) => {
    const isReady = rules.onHand.some((each) => each === dish) || takeFrom(ready, dish);
    if (!isReady && !takeFrom(plain, dish)) return;
    const colour = isReady ? PAINT.butter[0] : PAINT.strawberry[0];
    marks.box(x + (spread(index, size) - 0.5) * spacing, y - 82, spacing, 53, 12, colour, false);
  });
}

export function paintOrder(marks: Marks, scene: Scene, { x, y, size, customer }: Bubble): void {
  const { order, silent, patience, fresh, secondHelping, stride } = customer;
  const width = widthOfOrder(size);
  const isSqueezed = size > FULL_SIZE_DISHES;
  const carried = [...scene.shift.player.tray];
  if (silent) marks.sprite(PROPS[silent], x, y - 56);
  order.forEach((dish, index) => {
    const middle = x + (spread(index, size) * width) / size;
    marks.sprite(dishSprite(dish, isSqueezed ? 'carried' : 'ordered'), middle, y - (isSqueezed ? 38 : 31));
    const need = !takeFrom(carried, dish) && needOf(scene, dish);
    if (need) marks.sprite(PROPS[need], middle + (isSqueezed ? 10 : 17), y - 39);
  });
  if (stride > 0) return;

  const colour = patience < CROSS ? PAINT.cherry[1] : patience < WORRIED ? PAINT.butter[2] : PAINT.leaf[2];
  marks.box(x - width / 2, y - 27, width, 11, 6, PAINT.cream[2]);
  if (patience > 0)
    marks.box(x - width / 2 + 1.2, y - 25.8, Math.max(4, (width - 2.4) * patience), 8.6, 4, colour, false);
  if (fresh) marks.sprite(PROPS.star, x + width / 2 + 7, y - 82);
  if (secondHelping) marks.sprite(PROPS.again, x - width / 2 - 7, y - 82);
}

function needOf({ shift, rules }: Scene, dish: MenuItem): 'needsCooking' | 'needsGlazing' | undefined {
  const pot = shift.pots.find((each) => each.dish === dish);
  if (pot) return pot.portions === 0 ? 'needsCooking' : undefined;
  return dish in rules.preparations ? 'needsGlazing' : undefined;
}

function takeFrom(dishes: MenuItem[], dish: MenuItem): boolean {
  return dishes.includes(dish) && dishes.splice(dishes.indexOf(dish), 1).length > 0;
}
