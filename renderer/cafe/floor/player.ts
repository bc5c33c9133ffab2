import { ROOM, type Point } from '../../../shared/cafe/content/room';
import { clamp, type Facing } from '../../../shared/cafe/movement';
import type { ShiftView } from '../../../shared/cafe/views/shift';
import { CHIN, dishSprite, headOf, plainSprite, playerSprite, PROPS, traySprite } from './cast';
import { hop, overlaps, spread, type Area } from './layout';
import type { Marks } from './marks';
import type { Scene, Stage } from './scene';
import type { Sprite } from './sprites';

export type PlayerView = ShiftView['player'];

/** Where the tray is held. From behind it is held high and wide, or the player would hide it. */
const TRAY_HOLDS: Record<Facing, Point> = {
  down: { x: 0, y: -20 },
  up: { x: 29, y: -66 },
  left: { x: -26, y: -40 },
  right: { x: 26, y: -40 },
};
const LOAD = { spacing: 29, height: 37 };
const FACE = { halfWidth: 22, height: 34 };

export function paintBody(
  marks: Marks,
  stage: Stage,
  player: PlayerView,
  crop = (whole: Sprite) => whole,
): void {
  const { x, y, facing, stride, trayUp } = player;
  const sprite = playerSprite(stage, { facing, stride, mood: 'content', carrying: trayUp });
  marks.sprite(crop(sprite), x, y - hop(stride, stage.view.shift?.steps ?? 0) * stage.bounce);
}

/**
 * The player's head once more, over whatever stands in front of them, and their tray. In the open the head changes
 * nothing. Only `orders` are painted later: the tray keeps clear of those, and an arrow finds a face behind one.
 */
export function paintPlayerInFront(marks: Marks, scene: Scene, orders: Area[]): void {
  const { player } = scene.shift;
  const paintHead = () => paintBody(marks, scene, player, headOf);
  if (player.facing !== 'up') paintHead();
  if (player.trayUp) paintTray(marks, scene, orders);
  if (player.facing === 'up') paintHead();

  const chin = player.y - CHIN;
  const face = {
    left: player.x - FACE.halfWidth,
    right: player.x + FACE.halfWidth,
    top: chin - FACE.height,
    bottom: chin,
  };
  const cover = orders.find((order) => overlaps(order, face));
  if (cover) marks.sprite(PROPS.youAreHere, player.x, Math.min(cover.top - 14, player.y - 124));
}

function paintTray(marks: Marks, scene: Scene, orders: Area[]): void {
  const { player, steps } = scene.shift;
  const { facing, tray, plain = [] } = player;
  const load = [...tray.map((dish) => dishSprite(dish, 'carried')), ...plain.map(plainSprite)];
  const hold = TRAY_HOLDS[facing];
  const reach = 12 + scene.view.traySize * 12;
  const x = clamp(player.x + hold.x + Math.sign(hold.x) * (reach - 12), reach, ROOM.width - reach);
  const held = player.y + hold.y - hop(player.stride, steps) * scene.bounce;
  const y = load.length > 0 ? clearHeight({ x, y: held }, load.length, orders) : held;
  marks.sprite(traySprite(scene), x, y);
  load.forEach((dish, index) => marks.sprite(dish, x + spread(index, load.length) * LOAD.spacing, y + 2));
}

/** A waiter lifts or dips the tray to get by, whichever is less. */
function clearHeight({ x, y }: Point, dishes: number, orders: Area[]): number {
  const halfWidth = (dishes * LOAD.spacing + 8) / 2;
  const isClear = (bottom: number) => {
    const load = { left: x - halfWidth, right: x + halfWidth, top: bottom - LOAD.height, bottom };
    return !orders.some((order) => overlaps(order, load));
  };
  const heights = [y, ...orders.flatMap(({ top, bottom }) => [top, bottom + LOAD.height])];
  return heights.sort((a, b) => Math.abs(a - y) - Math.abs(b - y)).find(isClear) ?? y;
}
