import { randomChoice, randomFraction } from '../basics/random';
import type { CharacterId } from './content/characters';
import type { DishId } from './content/dishes';
import { isRecipe, type MenuItem } from './content/menu-items';
import type { Point } from './content/room';
import { STEPS_PER_SECOND } from './content/timing';
import type { Arrival, DayRules } from './day-rules';
import type { Facing } from './movement';
import { alongRoute } from './routes';
import { wayToSeat } from './seats';
import type { ShiftInPlay } from './shift-in-play';
import type { Customer, Shift } from './shift-state';
import { furniturePercent } from './shop';
import type { Cafe } from './state';
import { opinionOf, suits } from './tastes';

export function admitCustomer(play: ShiftInPlay, { orderSize }: Arrival): void {
  const { cafe, shift, rules, context } = play;
  const taken = tablesTaken(shift.customers);
  const free = [...rules.floorPlan.tables.keys()].filter((table) => !taken.includes(table));
  if (free.length === 0) return;

  const character = rules.rotation[shift.tally.arrivals % rules.rotation.length] as CharacterId;
  const { favourites } = rules.characters[character];
  const dishes = rules.menu.filter((item): item is DishId => !isRecipe(item));
  const wanted = Array.from({ length: orderSize }, () =>
    randomChoice(cafe.random, dishes, (dish) => (favourites.includes(dish) ? rules.favouriteOdds : 1)),
  );
  temptWithSpecial(play, character, wanted);
  const table = randomChoice(cafe.random, free);
  const patience = fullPatience(cafe, rules, character);
  shift.customers.push({ character, table, phase: 'entering', steps: 0, patience, wanted, served: [] });
  shift.tally.arrivals += 1;
  context.emit({ type: 'doorBell' });
}

/** The special takes the place of a dish, so that an order is no larger and a perfect score no higher. */
function temptWithSpecial({ cafe, rules }: ShiftInPlay, who: CharacterId, order: MenuItem[]): void {
  if (!rules.special) return;
  const { recipe, odds } = rules.special;
  const chance = suits(opinionOf(who, recipe)) ? odds.suited : odds.others;
  if (randomFraction(cafe.random) < chance) order[0] = recipe;
}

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

function stepCustomer({ shift, rules, context }: ShiftInPlay, customer: Customer): void {
  customer.steps += 1;
  if (customer.phase === 'entering' && hasWalkedAllTheWay(rules, customer)) {
    beginPhase(customer, 'waiting');
    const { table, character, wanted } = customer;
    context.emit({ type: 'ordered', table, character, dishes: [...wanted] });
  } else if (customer.phase === 'waiting') {
    customer.patience = Math.max(0, customer.patience - 1);
    if (customer.patience > 0 || !rules.walkOuts) return;
    beginPhase(customer, 'leaving');
    shift.tally.walkOuts += 1;
    shift.tally.streak = 0;
    context.emit({
      type: 'walkedOut',
      table: customer.table,
      because: customer.served.length > 0 ? 'halfServed' : 'neverServed',
    });
  } else if (customer.phase === 'eating' && customer.steps >= rules.eatingSteps) {
    beginPhase(customer, 'leaving');
  }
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
  return distanceWalked(rules, customer) >= wayToSeat(rules.floorPlan, customer.table).length;
}

function hasLeft(rules: DayRules, customer: Customer): boolean {
  return customer.phase === 'leaving' && hasWalkedAllTheWay(rules, customer);
}
