import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import type { Point } from '../../../shared/cafe/content/room';
import { STRIDE_STEPS } from '../../../shared/cafe/content/timing';
import { clamp, type Facing } from '../../../shared/cafe/movement';
import type { CustomerView, ShiftView } from '../../../shared/cafe/views/shift';
import type { CafeView } from '../../../shared/cafe/view';
import type { Mood } from '../../art/cafe/person';
import { customerSprite, dishSprite, playerSprite, PROPS, tableSprite, traySprite } from './cast';
import type { Marks } from './marks';

type PlayerView = ShiftView['player'];

/** Below these shares of their patience, a customer's face and meter change. */
export const WORRIED = 0.55;
export const CROSS = 0.28;

const CHAIR_SETBACK = 22;
const DOORWAY_DEPTH = 50;

/** Where the tray is held. From behind it is held high and wide, or the player would hide it. */
const TRAY_HOLDS: Record<Facing, Point> = {
  down: { x: 0, y: -20 },
  up: { x: 29, y: -66 },
  left: { x: -26, y: -40 },
  right: { x: 26, y: -40 },
};

/** People and whatever they walk round, the nearer over the further. `bounce` is 0 under reduced motion. */
export function paintFigures(
  marks: Marks,
  plan: FloorPlan,
  view: CafeView,
  player: PlayerView,
  bounce: number,
): void {
  const { door, tables, obstacles } = plan;
  const customers = view.shift?.customers ?? [];
  if (customers.some(({ x, y }) => x === door.x && y < door.y + DOORWAY_DEPTH))
    marks.sprite(PROPS.openDoor, door.x, door.y);

  const figures = [
    ...tables.flatMap(({ x, y }, table) => [
      { depth: y - CHAIR_SETBACK, paint: () => marks.sprite(PROPS.chair, x, y) },
      {
        depth: y,
        paint: () =>
          paintTable(
            marks,
            view,
            { x, y },
            customers.find((each) => each.table === table && each.stride === 0),
          ),
      },
    ]),
    ...obstacles.map(({ x, y }) => ({ depth: y, paint: () => marks.sprite(PROPS.obstacle, x, y) })),
    ...customers.map((customer) => ({
      depth: customer.y,
      paint: () => paintCustomer(marks, door, customer, bounce),
    })),
    {
      depth: player.y,
      paint: () => paintPlayer(marks, view, player, hop(player.stride, view.shift?.steps ?? 0) * bounce),
    },
  ];
  for (const { paint } of figures.sort((a, b) => a.depth - b.depth)) paint();
}

/** A small spring in each stride smooths over a walk cycle of three pictures a second. */
function hop(stride: number, steps: number): number {
  return stride === 0 ? 0 : Math.abs(Math.sin((steps * Math.PI) / STRIDE_STEPS)) * 4;
}

function paintTable(marks: Marks, view: CafeView, { x, y }: Point, sitter?: CustomerView): void {
  marks.sprite(tableSprite(view.furniture), x, y);
  sitter?.served.forEach((dish, index, all) => {
    marks.sprite(
      dishSprite(dish, 'carried'),
      x + spread(index, all.length) * 28 - (all.length - 1) * 4,
      y + 6,
    );
  });
}

function paintCustomer(marks: Marks, door: Point, customer: CustomerView, bounce: number): void {
  const { character, x, y, facing, stride, steps } = customer;
  const seated = stride === 0;
  const sprite = customerSprite(character, {
    facing,
    stride,
    seated,
    mood: moodOf(customer),
  });
  const top = y - hop(stride, steps) * bounce;
  marks.faded(clamp((y - door.y) / 16, 0, 1), () => {
    marks.sprite(sprite, x, top);
    if (customer.walkedOut) marks.sprite(PROPS.stormCloud, x, top - 136);
  });
}

function moodOf({ phase, steps, patience, walkedOut }: CustomerView): Mood {
  if (phase === 'entering' || phase === 'leaving') return walkedOut ? 'cross' : 'content';
  if (phase === 'eating') return Math.floor(steps / STRIDE_STEPS) % 3 === 1 ? 'biting' : 'chewing';
  if (patience < CROSS) return 'cross';
  return patience < WORRIED ? 'worried' : 'content';
}

function paintPlayer(marks: Marks, view: CafeView, player: PlayerView, lift: number): void {
  const { x, facing, stride, tray, trayUp } = player;
  const y = player.y - lift;
  const paintBody = () =>
    marks.sprite(playerSprite(view.outfit, { facing, stride, mood: 'content', carrying: trayUp }), x, y);
  if (!trayUp) return paintBody();

  const hold = TRAY_HOLDS[facing];
  const trayX = x + hold.x + Math.sign(hold.x) * view.traySize * 12;
  if (facing !== 'up') paintBody();
  marks.sprite(traySprite(view.traySize), trayX, y + hold.y);
  tray.forEach((dish, index) => {
    marks.sprite(dishSprite(dish, 'carried'), trayX + spread(index, tray.length) * 29, y + hold.y + 2);
  });
  if (facing === 'up') paintBody();
}

/** Places in a centred row: -1, 0 and 1 for three. */
export function spread(index: number, count: number): number {
  return index - (count - 1) / 2;
}
