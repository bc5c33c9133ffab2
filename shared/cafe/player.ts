import { BIN, FLOOR, STATIONS, TABLES, type Point } from './content/room';
import { menuOn } from './days';
import { distance, facingOf, nearestFloor, offset, PACE, walk } from './movement';
import { findRoute, spotsAround } from './routes';
import { MOST_ERRANDS, WALK_CYCLE_STEPS, type Player, type Shift, type Target } from './shift-state';

/** Clicks queue up, so a whole trip can be planned ahead. A click on bare floor calls it off. */
export function addErrand({ player, day }: Shift, target: Target): void {
  if (target.type === 'counter' && !menuOn(day).includes(target.dish)) return;
  if (target.type === 'floor' || player.errands[0]?.type === 'floor') dropErrands(player);
  if (player.errands.length < MOST_ERRANDS) player.errands.push(target);
}

/** Walks one step, and returns the errand that it completes, if any. */
export function stepPlayer(player: Player, heading: Point): Target | null {
  if (heading.x !== 0 || heading.y !== 0) {
    dropErrands(player);
    stride(player, heading);
    return null;
  }
  const [errand] = player.errands;
  if (errand) return pursue(player, errand);
  player.walking = 0;
  return null;
}

export function routeTo(from: Point, target: Target): Point[] {
  const place = placeOfTarget(target);
  if (target.type === 'table') return findRoute(from, spotsAround(place));
  return findRoute(from, [target.type === 'floor' ? nearestFloor(place) : { x: place.x, y: FLOOR.top + 8 }]);
}

export function placeOfTarget(target: Target): Point {
  if (target.type === 'counter') return STATIONS[target.dish];
  if (target.type === 'table') return TABLES[target.table] as Point;
  return target.type === 'bin' ? BIN : { x: target.x, y: target.y };
}

function pursue(player: Player, errand: Target): Target | null {
  if (player.route.length === 0) player.route = routeTo(player, errand);
  const [next = player] = player.route;
  const arriving = distance(player, next) <= PACE;
  const { x, y } = offset(player, next);
  stride(player, { x: x / PACE, y: y / PACE });
  if (arriving) player.route.shift();
  if (player.route.length > 0) return null;

  player.errands.shift();
  if (errand.type !== 'floor') player.facing = facingOf(offset(player, placeOfTarget(errand)));
  return errand;
}

function stride(player: Player, heading: Point): void {
  const { x, y } = walk(player, heading);
  player.x = x;
  player.y = y;
  if (heading.x !== 0 || heading.y !== 0) player.facing = facingOf(heading);
  player.walking = (player.walking % WALK_CYCLE_STEPS) + 1;
}

function dropErrands(player: Player): void {
  player.errands.length = 0;
  player.route.length = 0;
}
