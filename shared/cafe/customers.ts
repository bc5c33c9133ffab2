import { endChain } from './chain';
import { isDark } from './clock';
import type { CharacterId } from './content/characters';
import type { Point } from './content/room';
import { DANCE_STEPS, STEPS_PER_SECOND } from './content/timing';
import type { DayRules } from './day-rules';
import type { Grievance } from './events';
import type { Facing } from './movement';
import { announceOrder, changeMind, showsOrder } from './orders';
import { alongRoute, routeLength } from './routes';
import { wayBetweenSeats, wayToSeat } from './seats';
import type { ShiftInPlay } from './shift-in-play';
import type { Customer, Shift } from './shift-state';
import { furniturePercent } from './shop';
import type { Cafe } from './state';

/** In steps. */
export function fullPatience(cafe: Cafe, rules: DayRules, character: CharacterId): number {
  const seconds = rules.characters[character].patience * (1 + furniturePercent(cafe, 'patience') / 100);
  return Math.round(seconds * STEPS_PER_SECOND);
}

export function stepCustomers(play: ShiftInPlay): void {
  const { shift, rules } = play;
  let someoneLeft = false;
  for (const customer of shift.customers) {
    stepCustomer(play, customer);
    someoneLeft ||= hasLeft(rules, customer);
  }
  if (someoneLeft) shift.customers = shift.customers.filter((customer) => !hasLeft(rules, customer));
}

function stepCustomer(play: ShiftInPlay, customer: Customer): void {
  const { rules } = play;
  customer.steps += 1;
  if (customer.phase === 'entering' && hasWalkedAllTheWay(rules, customer)) sitDown(play, customer);
  else if (customer.phase === 'waiting') keepWaiting(play, customer);
  else if (customer.phase === 'eating' && customer.steps >= rules.eatingSteps) {
    if (customer.seconds === 'due') orderSeconds(play, customer);
    else beginPhase(customer, 'leaving');
  }
}

function sitDown(play: ShiftInPlay, customer: Customer): void {
  const hasCalledOut = play.rules.ordersAhead && customer.from === undefined;
  delete customer.from;
  beginPhase(customer, 'waiting');
  if (!hasCalledOut) announceOrder(play, customer);
}

function keepWaiting(play: ShiftInPlay, customer: Customer): void {
  const { shift, rules } = play;
  if (customer.listening && customer.steps >= rules.orderDelaySteps) {
    delete customer.listening;
    announceOrder(play, customer);
  }
  const hasSecondThoughts = customer.fickle && customer.steps >= (rules.mindChanges?.afterSteps ?? Infinity);
  if (hasSecondThoughts && showsOrder(rules, customer)) changeMind(play, customer);
  if (!isDark(rules, shift.steps)) customer.patience = Math.max(0, customer.patience - 1);
  if (customer.patience === 0 && rules.walkOuts) walkOut(play, customer);
}

function walkOut(play: ShiftInPlay, customer: Customer): void {
  const { shift, rules, context } = play;
  const { tally } = shift;
  const fine = Math.min(tally.score, rules.walkOutFine);
  beginPhase(customer, 'leaving');
  tally.walkOuts += 1;
  tally.streak = 0;
  tally.score -= fine;
  delete shift.stamps?.[customer.character];
  context.emit({
    type: 'walkedOut',
    table: customer.table,
    because: grievanceOf(customer),
    ...(fine > 0 && { fine }),
  });
  endChain(play, 'walkOut');
}

export function grievanceOf({ unasked, served }: Customer): Grievance {
  if (served.length > 0) return 'halfServed';
  return unasked ? 'neverAsked' : 'neverServed';
}

function orderSeconds(play: ShiftInPlay, customer: Customer): void {
  const { cafe, shift, rules } = play;
  customer.wanted = customer.served.splice(0).slice(-1);
  customer.seconds = 'ordered';
  customer.patience = fullPatience(cafe, rules, customer.character);
  shift.tally.seconds = (shift.tally.seconds ?? 0) + 1;
  beginPhase(customer, 'waiting');
  announceOrder(play, customer);
}

export function beginPhase(customer: Customer, phase: Customer['phase']): void {
  customer.phase = phase;
  customer.steps = 0;
}

export function waitingAt(shift: Shift, table: number): Customer | undefined {
  return shift.customers.find((customer) => customer.table === table && customer.phase === 'waiting');
}

export function tablesTaken(customers: Customer[]): number[] {
  return customers.filter(holdsTable).map(({ table }) => table);
}

export function holdsTable(customer: Customer): boolean {
  return customer.phase !== 'leaving';
}

export function placeOf(rules: DayRules, customer: Customer): Point & { facing: Facing } {
  if (customer.from !== undefined) {
    const start = wayToSeat(rules.floorPlan, customer.from).seat;
    const route = wayBetweenSeats(rules.floorPlan)(customer.from, customer.table);
    return alongRoute(start, route, (routeLength(start, route) * customer.steps) / DANCE_STEPS);
  }
  const { inward, outward, seat } = wayToSeat(rules.floorPlan, customer.table);
  if (customer.phase === 'entering')
    return alongRoute(rules.floorPlan.door, inward, distanceWalked(rules, customer));
  if (customer.phase === 'leaving') return alongRoute(seat, outward, distanceWalked(rules, customer));
  return { x: seat.x, y: seat.y, facing: 'down' };
}

function distanceWalked(rules: DayRules, customer: Customer): number {
  return (customer.steps * rules.characters[customer.character].speed) / STEPS_PER_SECOND;
}

function hasWalkedAllTheWay(rules: DayRules, customer: Customer): boolean {
  if (customer.from !== undefined) return customer.steps >= DANCE_STEPS;
  return distanceWalked(rules, customer) >= wayToSeat(rules.floorPlan, customer.table).length;
}

function hasLeft(rules: DayRules, customer: Customer): boolean {
  return customer.phase === 'leaving' && hasWalkedAllTheWay(rules, customer);
}
