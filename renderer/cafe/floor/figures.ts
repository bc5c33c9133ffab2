import type { Point } from '../../../shared/cafe/content/room';
import { STRIDE_STEPS } from '../../../shared/cafe/content/timing';
import { clamp, FACINGS } from '../../../shared/cafe/movement';
import type { CustomerView } from '../../../shared/cafe/views/shift';
import type { Mood } from '../../art/cafe/person';
import {
  BELONGINGS,
  chairSprite,
  customerSprite,
  dishSprite,
  doorSprite,
  obstacleSprite,
  PROPS,
  tableSprite,
} from './cast';
import { hop, spread } from './layout';
import type { Marks } from './marks';
import { paintBody, type PlayerView } from './player';
import type { Stage } from './scene';

/** Whatever has the greater depth is nearer, and is painted later. */
export interface Figure {
  depth: number;
  paint: () => void;
}

/** Below these shares of their patience, a customer's face and meter change. */
export const WORRIED = 0.55;
export const CROSS = 0.28;

const CHAIR_SETBACK = 22;
const DOORWAY_DEPTH = 50;
const TWIRL_STEPS = 12;
/** How far a seated customer ducks, and how near behind them the player is when they begin to. */
const DUCK = { depth: 30, across: 70, behind: 90 };

/** People and whatever they walk round, the nearer over the further. */
export function paintFigures(marks: Marks, stage: Stage, player: PlayerView, others: Figure[] = []): void {
  const { door, tables, obstacles } = stage.plan;
  const customers = stage.view.shift?.customers ?? [];
  if (customers.some(({ x, y }) => x === door.x && y < door.y + DOORWAY_DEPTH))
    marks.sprite(doorSprite(stage), door.x, door.y);

  const sitterAt = (table: number) => customers.find((each) => each.table === table && each.stride === 0);
  const figures: Figure[] = [
    ...tables.flatMap(({ x, y }, table) => [
      { depth: y - CHAIR_SETBACK, paint: () => marks.sprite(chairSprite(stage), x, y) },
      { depth: y, paint: () => paintTable(marks, stage, { x, y }, sitterAt(table)) },
    ]),
    ...obstacles.map(({ x, y }, index) => ({
      depth: y,
      paint: () => marks.sprite(obstacleSprite(stage, index), x, y),
    })),
    ...customers.map((customer) => ({
      depth: customer.y,
      paint: () => paintCustomer(marks, stage, customer),
    })),
    { depth: player.y, paint: () => paintBody(marks, stage, player) },
    ...others,
  ];
  for (const { paint } of figures.sort((a, b) => a.depth - b.depth)) paint();
}

function paintTable(marks: Marks, stage: Stage, { x, y }: Point, sitter?: CustomerView): void {
  marks.sprite(tableSprite(stage), x, y);
  sitter?.served.forEach((dish, index, all) => {
    const across = spread(index, all.length) * Math.min(28, 84 / all.length) - (all.length - 1) * 4;
    marks.sprite(dishSprite(dish, 'carried'), x + across, y + 6);
  });
}

function paintCustomer(marks: Marks, stage: Stage, customer: CustomerView): void {
  const { character, role, x, y, stride, steps, dancing } = customer;
  const twirl =
    dancing && stage.bounce ? FACINGS[[0, 2, 1, 3][Math.floor(steps / TWIRL_STEPS) % 4] ?? 0] : undefined;
  const pose = { facing: twirl ?? customer.facing, stride, seated: stride === 0, mood: moodOf(customer) };
  const top = y - hop(stride, steps) * stage.bounce + duckOf(customer, stage.view.shift?.player);
  marks.faded(clamp((y - stage.plan.door.y) / 16, 0, 1), () => {
    marks.sprite(customerSprite(stage, character, pose, role), x, top);
    if (role) marks.sprite(BELONGINGS[role], x, top);
    if (customer.walkedOut) marks.sprite(PROPS.stormCloud, x, top - 136);
  });
}

/** So that their head and the player's are two heads, and not one. */
function duckOf({ x, y, stride }: CustomerView, player: Point = { x, y }): number {
  if (stride > 0 || player.y >= y) return 0;
  const nearness = (gap: number, reach: number) => clamp(2 * (1 - gap / reach), 0, 1);
  return DUCK.depth * nearness(Math.abs(player.x - x), DUCK.across) * nearness(y - player.y, DUCK.behind);
}

function moodOf({ phase, steps, patience, walkedOut }: CustomerView): Mood {
  if (phase === 'entering' || phase === 'leaving') return walkedOut ? 'cross' : 'content';
  if (phase === 'eating') return Math.floor(steps / STRIDE_STEPS) % 3 === 1 ? 'biting' : 'chewing';
  if (patience < CROSS) return 'cross';
  return patience < WORRIED ? 'worried' : 'content';
}
