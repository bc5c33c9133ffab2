import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import { isCooking, preparationOf } from '../../../shared/cafe/cooking';
import type { DayRules } from '../../../shared/cafe/day-rules';
import { distance } from '../../../shared/cafe/movement';
import { showsOrder, waitOf } from '../../../shared/cafe/orders';
import type { Customer, Shift, Target } from '../../../shared/cafe/shift-state';
import { placeOfTarget } from '../../../shared/cafe/targets';
import { loadOf, matchOrder } from '../../../shared/cafe/tray';

const HOPELESS_STEPS = 5 * STEPS_PER_SECOND;

const atCounter = (dish: MenuItem): Target => ({ type: 'counter', dish });
const atTable = ({ table }: Customer): Target => ({ type: 'table', table });

/** Fills the tray for whoever has waited longest, then delivers it. It reads only the bubbles, the tray and the counter. */
export function nextClick(rules: DayRules, shift: Shift, capacity: number): Target | null {
  const { player, customers } = shift;
  const awayFrom = (target: Target) => distance(player, placeOfTarget(rules, target));
  const nearest = (targets: Target[]) => targets.sort((a, b) => awayFrom(a) - awayFrom(b))[0];
  const room = capacity - loadOf(player).length;
  const { missing, toFetch, toServe, toMeet } = planTrip(rules, shift, capacity);

  // What has to be cooked is started first, so that it cooks while the rest is fetched.
  const toStart = missing.filter((dish) => needsStarting(rules, shift, dish));
  const ready = toFetch.filter((dish) => !isCooking(shift, dish));
  const pickUp = nearest(toStart.map(atCounter)) ?? nearest(ready.slice(0, room).map(atCounter));
  const glazing: Target | undefined = player.plain && { type: 'glazer' };
  const delivery = glazing ?? nearest(toServe.map(atTable));
  const unasked = customers.filter(
    (each) => each.phase === 'waiting' && each.unasked && !showsOrder(rules, each),
  );
  const [mostImpatient] = unasked.sort((a, b) => b.steps - a.steps).map(atTable);
  const isAtCounter = player.facing === 'up' && (!rules.asksFirst || player.y < rules.floorPlan.start.y);

  if (pickUp && isAtCounter) return pickUp;
  if (delivery) return delivery;
  if (mostImpatient && ready.length < room - 1) return mostImpatient;
  if (pickUp) return pickUp;
  if (mostImpatient && missing.length === 0) return mostImpatient;
  if (room > 0 && toFetch[0]) return atCounter(toFetch[0]);
  if (toMeet[0]) return atTable(toMeet[0]);
  if (missing.length > 0 && room < capacity) return { type: 'bin', bin: nearestBin(rules, shift) };
  return nearest(rules.menu.filter((dish) => needsStarting(rules, shift, dish)).map(atCounter)) ?? null;
}

/** Whether a dish has to be cooked, and none of it is ready or on the way. */
function needsStarting(rules: DayRules, { pots }: Shift, dish: MenuItem): boolean {
  return preparationOf(rules, dish)?.kind === 'cooked' && !pots?.[dish];
}

/** In a week it pays to give up on whoever is about to leave, and to put first whoever the rules make worth more. */
function priorityOf(rules: DayRules, customer: Customer): number {
  if (customer.patience < HOPELESS_STEPS && rules.walkOuts) return -1;
  const starsCount =
    rules.lateEndsChain || rules.secondHelpings || rules.bonuses.some(({ on }) => on === 'fresh');
  const wantsFeatured = rules.bonuses.some(
    (bonus) => bonus.on === 'dish' && bonus.dishes.some((dish) => customer.wanted.includes(dish)),
  );
  const hasStar = waitOf(customer) < rules.scoring.topUntil;
  return Number(wantsFeatured || Boolean(customer.role ?? customer.seconds) || (starsCount && hasStar));
}

/** Shares the tray among the orders that show, the oldest first. */
function planTrip(rules: DayRules, { player, customers, terms }: Shift, capacity: number) {
  const isSeated = ({ phase }: Customer) => phase === 'waiting';
  const priority = (customer: Customer) => (terms ? priorityOf(rules, customer) : 0);
  const known = customers
    .filter((customer) => showsOrder(rules, customer))
    .sort(
      (a, b) => Number(isSeated(b)) - Number(isSeated(a)) || priority(b) - priority(a) || b.steps - a.steps,
    );
  const plan = {
    missing: [] as MenuItem[],
    toFetch: [] as MenuItem[],
    toServe: [] as Customer[],
    toMeet: [] as Customer[],
  };
  let spare = loadOf(player);
  let room = capacity - spare.length;
  for (const customer of known) {
    const match = matchOrder(rules, spare, customer.wanted);
    const carried = spare.length - match.spare.length;
    const fits = match.missing.length <= room || carried + room === capacity;
    const isEnough = match.missing.length === 0 || carried === capacity;
    plan.missing.push(...match.missing);
    // An order that one trip could bring is not split between two.
    const canWait = terms && carried === 0 && match.missing.length <= capacity;
    if (!fits && (rules.wholeOrders || canWait)) continue;

    spare = match.spare;
    room = Math.max(0, room - match.missing.length);
    plan.toFetch.push(...match.missing);
    // What rides on the trolley is not worth a trip of its own.
    const isWorthGoing = rules.wholeOrders ? isEnough : carried > 0 || match.missing.length === 0;
    if (isWorthGoing) (isSeated(customer) ? plan.toServe : plan.toMeet).push(customer);
  }
  return plan;
}

function nearestBin({ floorPlan: { bins } }: DayRules, { player }: Shift): number {
  const distances = bins.map((bin) => distance(player, bin));
  return distances.indexOf(Math.min(...distances));
}
