import type { Point } from './content/room';
import type { DayRules } from './day-rules';
import { distance, facingOf, offset, walk } from './movement';
import { MOST_ERRANDS, WALK_CYCLE_STEPS, type Player, type Target } from './shift-state';
import { placeOfTarget, routeTo } from './targets';

/** Clicks queue up, so a whole trip can be planned ahead. A click on bare floor calls it off. */
export function addErrand(player: Player, target: Target): void {
  if (target.type === 'floor' || player.errands[0]?.type === 'floor') dropErrands(player);
  if (player.errands.length < MOST_ERRANDS) player.errands.push(target);
}

/** Walks one step, and returns the errand that it completes, if any. */
export function stepPlayer(rules: DayRules, player: Player, heading: Point): Target | null {
  if (heading.x !== 0 || heading.y !== 0) {
    dropErrands(player);
    stride(rules, player, heading);
    return null;
  }
  const [errand] = player.errands;
  if (errand) return pursue(rules, player, errand);
  player.walking = 0;
  return null;
}

function pursue(rules: DayRules, player: Player, errand: Target): Target | null {
  if (player.route.length === 0) player.route = routeTo(rules, player, errand);
  const [next = player] = player.route;
  const arriving = distance(player, next) <= rules.pace;
  const { x, y } = offset(player, next);
  stride(rules, player, { x: x / rules.pace, y: y / rules.pace });
  if (arriving) player.route.shift();
  if (player.route.length > 0) return null;

  player.errands.shift();
  if (errand.type !== 'floor') player.facing = facingOf(offset(player, placeOfTarget(rules, errand)));
  return errand;
}

function stride(rules: DayRules, player: Player, heading: Point): void {
  const { x, y } = walk(rules.floorPlan, rules.pace, player, heading);
  player.x = x;
  player.y = y;
  if (heading.x !== 0 || heading.y !== 0) player.facing = facingOf(heading);
  player.walking = (player.walking % WALK_CYCLE_STEPS) + 1;
}

function dropErrands(player: Player): void {
  player.errands.length = 0;
  player.route.length = 0;
}
