import { slowSpellsAt } from './clock';
import type { Point } from './content/room';
import { isCooking } from './cooking';
import type { DayRules } from './day-rules';
import { distance, driftOf, facingOf, offset, walk } from './movement';
import { MOST_ERRANDS, WALK_CYCLE_STEPS, type Player, type Shift, type Target } from './shift-state';
import { canThrowTo, placeOfTarget, routeTo } from './targets';
import { loadOf } from './tray';

/** Clicks queue up, so a whole trip can be planned ahead. A click on bare floor calls it off. */
export function addErrand(player: Player, target: Target): void {
  if (target.type === 'floor' || player.errands[0]?.type === 'floor') dropErrands(player);
  if (player.errands.length < MOST_ERRANDS) player.errands.push(target);
}

/** How far the player walks in one step, as things stand. */
export function paceOf(rules: DayRules, { player, steps }: Shift): number {
  const drag = rules.loadDrag > 0 ? rules.loadDrag * loadOf(player).length : 0;
  return slowSpellsAt(rules, steps).reduce((pace, spell) => pace * spell.pace, rules.pace * (1 - drag));
}

/** Walks one step, and returns the errand that it completes, if any. */
export function stepPlayer(rules: DayRules, shift: Shift, heading: Point): Target | null {
  const { player } = shift;
  const isHeld = heading.x !== 0 || heading.y !== 0;
  if (isHeld) dropErrands(player);
  const [errand] = player.errands;
  const drift = errand ? undefined : driftOf(rules.skidSteps, player.drift, heading);
  if (drift) player.drift = drift;
  else if (player.drift) delete player.drift;

  if (errand) return pursue(rules, shift, errand);
  if (isHeld) stride(rules, shift, heading);
  else {
    if (drift) Object.assign(player, walk(rules.floorPlan, paceOf(rules, shift), player, drift));
    player.walking = 0;
  }
  return null;
}

function pursue(rules: DayRules, shift: Shift, errand: Target): Target | null {
  const { player } = shift;
  if (!approach(rules, shift, errand)) return null;
  if (errand.type !== 'floor') player.facing = facingOf(offset(player, placeOfTarget(rules, errand)));
  // A click on a dish that is cooking means "when it is ready".
  if (errand.type === 'counter' && shift.cat !== errand.dish && isCooking(shift, errand.dish)) {
    player.walking = 0;
    return null;
  }
  player.errands.shift();
  return errand;
}

/** Takes a step towards an errand. Returns whether the player is there, and has stopped. */
function approach(rules: DayRules, shift: Shift, errand: Target): boolean {
  const { player } = shift;
  if (player.skidded !== undefined) {
    player.walking = 0;
    player.skidded += 1;
    if (player.skidded < rules.skidSteps) return false;
    delete player.skidded;
    return true;
  }

  const wasUnderWay = player.route.length > 0;
  if (errand.type === 'table' && canThrowTo(rules, player, errand.table)) player.route.length = 0;
  else {
    if (!wasUnderWay) player.route = routeTo(rules, player, errand);
    const [next = player] = player.route;
    const pace = paceOf(rules, shift);
    const arriving = distance(player, next) <= pace;
    const { x, y } = offset(player, next);
    stride(rules, shift, { x: x / pace, y: y / pace });
    if (arriving) player.route.shift();
  }
  if (player.route.length > 0) return false;
  if (wasUnderWay && rules.skidSteps > 0) player.skidded = 0;
  return player.skidded === undefined;
}

function stride(rules: DayRules, shift: Shift, heading: Point): void {
  const { player } = shift;
  const { x, y } = walk(rules.floorPlan, paceOf(rules, shift), player, heading);
  player.x = x;
  player.y = y;
  if (heading.x !== 0 || heading.y !== 0) player.facing = facingOf(heading);
  player.walking = (player.walking % WALK_CYCLE_STEPS) + 1;
}

function dropErrands(player: Player): void {
  player.errands.length = 0;
  player.route.length = 0;
  delete player.skidded;
}
